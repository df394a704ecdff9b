// Puts what ASan, UBSan and the C++ library's assertions report into plain words.
#pragma once

#include <optional>

#include "judge/explain/last_words.h"
#include "judge/grade/result.h"
#include "judge/lang/program.h"

namespace judge::explain {

// Makes a sanitizer's finding end the program in a way of its own, so that what the solution
// prints is not taken for one.
[[nodiscard]] lang::Program with_marked_findings(lang::Program sanitized);

// `run` is of a program with marked findings. Nothing if no finding ended it.
[[nodiscard]] std::optional<grade::Explanation> read_sanitizer_report(const lang::Program& program,
                                                                      const LastWords& run);

[[nodiscard]] bool is_about_the_stack(const grade::Explanation& explanation);

// Whether the sanitizer gave up for a reason of its own, such as no room for its shadow memory.
[[nodiscard]] bool sanitizer_failed(const LastWords& run);

}  // namespace judge::explain
