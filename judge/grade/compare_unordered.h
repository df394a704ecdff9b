// The any-order checkers for text.
#pragma once

#include "judge/grade/compare.h"

namespace judge::grade {

// Empty lines are ignored. Lines are sorted, numbers by value, and then matched in pairs.
[[nodiscard]] std::optional<Difference> compare_unordered(const problem::BuiltinChecker& checker,
                                                          const base::Bytes& answer,
                                                          const base::Bytes& output);

}  // namespace judge::grade
