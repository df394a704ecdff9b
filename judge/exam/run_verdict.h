// What the way a run ended says about the solution, before any output is looked at.
#pragma once

#include <optional>
#include <string>

#include "judge/exam/result.h"
#include "judge/exec/sandbox.h"
#include "judge/toolchain/program.h"

namespace judge::exam {

// The figures, and a verdict with its message: AC if the run ended well, SKIP if it was stopped.
[[nodiscard]] CaseResult verdict_of_run(const toolchain::Program& program,
                                        const exec::Limits& limits, const exec::Outcome& outcome,
                                        const base::Bytes& errors);

// Why a run that ended well may still have been short of memory: in Java and Python, only the
// thread that meets the error dies, and solutions often work in a thread for its stack.
[[nodiscard]] std::optional<std::string> starved_thread(const toolchain::Program& program,
                                                        const exec::Outcome& outcome,
                                                        const base::Bytes& errors);

}  // namespace judge::exam
