// Picks the exception and the user's own frame out of what a runtime prints as it dies.
#pragma once

#include <optional>
#include <string_view>

#include "judge/grade/result.h"
#include "judge/lang/program.h"

namespace judge::explain {

// `errors` is the program's standard error. Nothing if it holds no trace.
[[nodiscard]] std::optional<grade::Explanation> read_trace(const lang::Program& program,
                                                           std::string_view errors);

}  // namespace judge::explain
