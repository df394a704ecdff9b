// Judges a solution on a problem's cases, on several workers.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "judge/exam/exam.h"
#include "judge/exam/result.h"

namespace judge::exam {

enum class Extent : std::uint8_t {
  kToFirstFailure,  // In a problem with points, the same as kWhatCanScore.
  kWhatCanScore,
  kEverything,
};

// Called one at a time, from any worker.
struct Events {
  std::function<void()> compiling;
  std::function<void()> compiled;
  // A case has ended, in whatever order; `done` of `total` have.
  std::function<void(const CaseResult& result, std::size_t done, std::size_t total)> case_ended;
};

struct RunOptions {
  Extent extent = Extent::kToFirstFailure;
  // Indexes of the cases to run, in order; nothing means all. Only a whole run has a score.
  std::optional<std::vector<std::size_t>> cases;
  unsigned jobs = 0;                         // 0 means all of the machine's.
  std::optional<base::Duration> time_limit;  // Final, in place of the exam's.
  const toolchain::Build* build = nullptr;   // The solution's, if it is built already.
  Events events;
};

// Throws UserError if the problem has no cases, or is broken, or the solution cannot be built for
// a reason that is not its fault. A failure of the judge or the problem's programs is a JE result.
[[nodiscard]] RunResult judge_solution(const Exam& exam, const toolchain::Source& solution,
                                       const RunOptions& options = {},
                                       const std::stop_token& stop = {});

// Judges one input that is not among the cases, and shows the output even if it is right. With no
// reference to answer it, a run that ends well is SKIP.
[[nodiscard]] RunResult judge_input(const Exam& exam, const toolchain::Source& solution,
                                    const problem::Case& test, const Events& events = {});

}  // namespace judge::exam
