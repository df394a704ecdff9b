// Reads the parameter list of a declared function.
#pragma once

#include <cstddef>

#include "judge/harness/outline.h"

namespace judge::harness {

// Sets the function's parameters from the list whose bracket is at `open`.
void read_parameters(const Outline& source, std::size_t open, Function& function);

}  // namespace judge::harness
