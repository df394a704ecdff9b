// Outlines a language whose blocks are in braces.
#pragma once

#include "judge/harness/outline.h"

namespace judge::harness {

// Fills in the declarations from the outline's tokens.
void walk_braces(Outline& source);

}  // namespace judge::harness
