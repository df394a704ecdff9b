// Lambdas that LeetCode's compiler takes and g++ does not.
#pragma once

#include "judge/dialect/c_family/c_family.h"

namespace judge::dialect {

// Rewrites those that call themselves through `this auto&&`, and those that capture an array of
// variable size, with the macros of judge_values.h.
void suit_lambdas_to_gcc(const Outline& source, Edits& edits);

}  // namespace judge::dialect
