// Compares what a filed solution got with what it was promised to get.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/exam/result.h"
#include "judge/problem/problem.h"

namespace judge::verify {

struct BrokenPromise {
  std::string message;
  bool is_minor = false;                  // A lenient promise excuses it.
  std::optional<std::size_t> weak_group;  // One whose cases let the solution through.
};

// `result` has one entry for each of the problem's cases. A skipped one might have had any verdict.
[[nodiscard]] std::vector<BrokenPromise> broken_promises(const problem::Problem& problem,
                                                         const problem::FiledSolution& solution,
                                                         const exam::RunResult& result);

[[nodiscard]] bool must_time_out(const problem::FiledSolution& solution);
[[nodiscard]] bool is_reference(const problem::Problem& problem,
                                const problem::FiledSolution& solution);

}  // namespace judge::verify
