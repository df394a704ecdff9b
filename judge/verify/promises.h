// Compares what a filed solution got with what it was promised to get.
#pragma once

#include <string>
#include <vector>

#include "judge/grade/result.h"
#include "judge/problem/problem.h"

namespace judge::verify {

struct Breach {
  std::string message;
  bool is_minor = false;  // A lenient promise excuses it.
};

// `result` has one entry for each of the problem's cases. A skipped one might have had any verdict.
[[nodiscard]] std::vector<Breach> breaches_of(const problem::Problem& problem,
                                              const problem::FiledSolution& solution,
                                              const grade::RunResult& result);

[[nodiscard]] bool may_not_time_out(const problem::FiledSolution& solution);
[[nodiscard]] bool must_time_out(const problem::FiledSolution& solution);
[[nodiscard]] bool is_reference(const problem::Problem& problem,
                                const problem::FiledSolution& solution);

}  // namespace judge::verify
