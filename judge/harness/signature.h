// A call as each language writes it, the way LeetCode or Programmers would.
#pragma once

#include <string>

#include "judge/harness/dialect.h"
#include "judge/spec/call.h"

namespace judge::harness {

[[nodiscard]] inline bool is_programmers(const spec::Call& call) { return call.name == "solution"; }

// The function's name: `isWinner`, `IsWinner` or `is_winner`.
[[nodiscard]] std::string site_name(Dialect dialect, const spec::Call& call);

// The type as LeetCode has it, such as "vector<int>".
[[nodiscard]] std::string type_name(Dialect dialect, spec::Type type);

// The line that declares the function, without its body.
[[nodiscard]] std::string signature(Dialect dialect, const spec::Call& call);

[[nodiscard]] bool uses_element(const spec::Call& call, spec::Element element);

}  // namespace judge::harness
