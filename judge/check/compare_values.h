// Whether the value that a function returned matches the expected one.
#pragma once

#include <optional>
#include <string>

#include "judge/base/json.h"
#include "judge/problem/checker.h"
#include "judge/spec/call.h"

namespace judge::check {

// The first difference in words, or nothing. Doubles match within the checker's tolerance, or
// else LeetCode's 1e-5.
[[nodiscard]] std::optional<std::string> compare_values(const problem::BuiltinChecker& checker,
                                                        const spec::Type& type, base::Json expected,
                                                        base::Json actual);

// The same for a class, naming the first call with a wrong result. `calls` is from
// spec::read_arguments(), and `expected` has been read with it.
[[nodiscard]] std::optional<std::string> compare_calls(const problem::BuiltinChecker& checker,
                                                       const spec::Call& call,
                                                       const base::Json& calls,
                                                       const base::Json& expected,
                                                       const base::Json& actual);

}  // namespace judge::check
