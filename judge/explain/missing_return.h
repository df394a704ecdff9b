// Catches a C function that reaches its end without a value, which UBSan checks only in C++.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "judge/grade/exam.h"
#include "judge/grade/result.h"

namespace judge::explain {

// `build` is that of `source`, with -Wreturn-type. Where it warns, a copy of the source gets a
// trap, since most such ends are never reached. `run` gives a program's standard error on the
// failed test.
[[nodiscard]] std::optional<grade::Explanation> find_missing_return(
    const grade::Exam& exam, lang::Source source, const lang::Build& build,
    const std::stop_token& stop, const std::function<std::string(const lang::Program&)>& run);

}  // namespace judge::explain
