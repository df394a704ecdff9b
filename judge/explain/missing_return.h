// Catches a C function that reaches its end without a value, which UBSan checks only in C++.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "judge/explain/last_words.h"
#include "judge/grade/exam.h"
#include "judge/grade/result.h"

namespace judge::explain {

// `build` is that of `source`, with -Wreturn-type. Where it warns, a copy of the source gets a
// trap, since most such ends are never reached. `run` runs a program on the failed test.
[[nodiscard]] std::optional<grade::Explanation> find_missing_return(
    const grade::Exam& exam, lang::Source source, const lang::Build& build,
    const std::stop_token& stop, const std::function<LastWords(const lang::Program&)>& run);

}  // namespace judge::explain
