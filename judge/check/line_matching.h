// Pairs the lines of two texts whose reals need only be close.
#pragma once

#include <cstdint>
#include <optional>

#include "judge/base/bytes.h"
#include "judge/problem/checker.h"

namespace judge::check {

// A line that has no partner in the other text.
struct UnmatchedLine {
  bool in_answer = false;
  std::uint64_t offset = 0;
};

// Nothing if every line can be given a partner of its own. The checker must have a tolerance, and
// each text less than 4 GiB.
[[nodiscard]] std::optional<UnmatchedLine> match_close_lines(const problem::BuiltinChecker& checker,
                                                             const base::Bytes& answer,
                                                             const base::Bytes& output);

}  // namespace judge::check
