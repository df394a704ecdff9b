// The built-in checkers: whether a program's output matches the answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "judge/base/bytes.h"
#include "judge/problem/checker.h"

namespace judge::check {

struct Difference {
  std::string message;  // "line 1, token 1: expected 190, got 188"
  std::uint64_t answer_offset = 0;
  std::uint64_t output_offset = 0;
};

// The first difference, or nothing if they match. Accepts any bytes, and takes linear time and
// constant memory, except that the any-order checkers hold and sort both texts.
[[nodiscard]] std::optional<Difference> compare(const problem::BuiltinChecker& checker,
                                                const base::Bytes& answer,
                                                const base::Bytes& output);

[[nodiscard]] bool tokens_match(const problem::BuiltinChecker& checker, std::string_view expected,
                                std::string_view actual);
[[nodiscard]] bool reals_match(const problem::Tolerance& tolerance, double expected, double actual);

}  // namespace judge::check
