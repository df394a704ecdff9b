// Runs a solution's cases on several workers, with the results that one worker would get.
#pragma once

#include <vector>

#include "judge/exam/judge_solution.h"

namespace judge::exam {

// One result for each of `order`, which holds indexes of cases.
[[nodiscard]] std::vector<CaseResult> run_cases(const Exam& exam,
                                                const toolchain::Program& solution,
                                                const std::vector<std::size_t>& order,
                                                const RunOptions& options,
                                                const std::stop_token& stop);

}  // namespace judge::exam
