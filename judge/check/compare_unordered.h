// The any-order checkers for text.
#pragma once

#include "judge/check/compare.h"

namespace judge::check {

// Empty lines are ignored. Without a tolerance it takes linear time and almost no memory. With
// one, it holds both texts and 32 bytes for each line.
[[nodiscard]] std::optional<Difference> compare_unordered(const problem::BuiltinChecker& checker,
                                                          const base::Bytes& answer,
                                                          const base::Bytes& output);

}  // namespace judge::check
