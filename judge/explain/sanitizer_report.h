// Puts what ASan, UBSan and the C++ library's assertions report into plain words.
#pragma once

#include <optional>
#include <string_view>

#include "judge/grade/result.h"
#include "judge/lang/program.h"

namespace judge::explain {

// `errors` is the standard error of a sanitized program. Nothing if it holds no report.
[[nodiscard]] std::optional<grade::Explanation> read_sanitizer_report(const lang::Program& program,
                                                                      std::string_view errors);

[[nodiscard]] bool is_about_the_stack(const grade::Explanation& explanation);

// Whether the sanitizer gave up for a reason of its own, such as no room for its shadow memory.
[[nodiscard]] bool sanitizer_failed(std::string_view errors);

}  // namespace judge::explain
