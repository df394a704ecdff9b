// Finds the input and the answer in a case as it was copied from a site.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/problem/problem.h"

namespace judge::workspace {

struct PastedCase {
  std::string input;
  std::optional<std::string> answer;
};

// The two are parted by a site's heading ("Output", "예제 출력 1", "Output: 4") or a line of "---".
// Without either, all of it is input. Throws UserError if it could be parted in several places.
[[nodiscard]] PastedCase split_pasted(std::string_view text);

// With LF line ends and a last one; for a function, one JSON value a line. Throws UserError if a
// function's values are not of its types.
[[nodiscard]] PastedCase tidy(const problem::Problem& problem, const PastedCase& pasted);

}  // namespace judge::workspace
