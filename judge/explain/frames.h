// Finds the user's own lines in a stack trace of any language.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/grade/result.h"
#include "judge/lang/program.h"

namespace judge::explain {

inline constexpr std::string_view kEndlessRecursion = "endless-recursion";

struct Frame {
  const lang::UserFile* file = nullptr;
  std::size_t line = 0;
};

// The places in the user's files that these lines name, in their order.
[[nodiscard]] std::vector<Frame> user_frames(const lang::Program& program,
                                             std::span<const std::string_view> trace);

// Places a cause at the innermost of `frames`, which is the first; a recursion, at the call that
// repeats most. Without frames, the place is line 0 of the main file.
[[nodiscard]] grade::Explanation blame(const lang::Program& program, std::vector<Frame> frames,
                                       std::string_view kind, std::string_view text);

}  // namespace judge::explain
