// Outlines a language whose blocks are in braces.
#pragma once

#include <cstddef>

#include "judge/harness/outline.h"

namespace judge::harness {

// Deeper classes are not searched, which bounds the work on any input.
inline constexpr std::size_t kMaxScopeDepth = 32;

// Fills in the declarations from the outline's tokens.
void walk_braces(Outline& source);

}  // namespace judge::harness
