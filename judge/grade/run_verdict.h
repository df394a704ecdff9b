// What the way a run ended says about the solution, before any output is looked at.
#pragma once

#include <string>

#include "judge/exec/sandbox.h"
#include "judge/grade/result.h"
#include "judge/lang/program.h"

namespace judge::grade {

// The figures, and a verdict with its message: AC if the run ended well, SKIP if it was stopped.
[[nodiscard]] CaseResult verdict_of_run(const lang::Program& program, const exec::Limits& limits,
                                        const exec::Outcome& outcome, const base::Bytes& errors);

// How one of the problem's own programs failed, with the end of its standard error.
[[nodiscard]] std::string describe_failure(const exec::Outcome& outcome, const base::Bytes& errors);

}  // namespace judge::grade
