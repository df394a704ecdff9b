// Turns a program into one that can serve as a Resident.
#pragma once

#include <optional>
#include <span>

#include "judge/base/embedded.h"
#include "judge/grade/exam.h"

namespace judge::stress {

std::span<const base::EmbeddedFile> runtime_files();

// `program` is what `source` builds to. Nothing if its language has no warm runtime, or if it or
// the problem needs what only a fresh process gives.
[[nodiscard]] std::optional<lang::Program> warm_program(const grade::Exam& exam,
                                                        const lang::Source& source,
                                                        const lang::Program& program);

}  // namespace judge::stress
