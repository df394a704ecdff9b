// Turns a program into one that can serve as a WarmProcess: one in which no run or call finds
// anything that an earlier one left.
#pragma once

#include <optional>
#include <stop_token>

#include "judge/exam/exam.h"

namespace judge::search {

// `fresh` is what `source` builds to. Nothing if its language has no warm runtime, or if it or
// the problem needs what only a fresh process gives.
[[nodiscard]] std::optional<toolchain::Program> warm_program(const exam::Exam& exam,
                                                             toolchain::Source source,
                                                             const toolchain::Program& fresh,
                                                             const std::stop_token& stop = {});

// The same, leaving footprints. Nothing too if its language or compiler cannot do that.
[[nodiscard]] std::optional<toolchain::Program> traced_program(const exam::Exam& exam,
                                                               toolchain::Source source,
                                                               const toolchain::Program& fresh,
                                                               const std::stop_token& stop);

}  // namespace judge::search
