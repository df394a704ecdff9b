// Finds the user's own line in a stack trace of any language.
#pragma once

#include <string_view>

#include "judge/dialect/traces.h"
#include "judge/exam/result.h"
#include "judge/toolchain/program.h"

namespace judge::explain {

[[nodiscard]] bool is_users_frame(const toolchain::Program& program, std::string_view line);

// Places a failure at the innermost of the user's frames; a recursion, at the call that repeats
// most. Without such frames, the place is line 0 of the main file.
[[nodiscard]] exam::Explanation blame(const toolchain::Program& program,
                                      const dialect::Failure& failure);

}  // namespace judge::explain
