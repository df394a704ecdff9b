// Grades one submission, turning whatever goes wrong with it into a result.
#pragma once

#include <stop_token>

#include "judge/batch/find.h"
#include "judge/batch/journal.h"
#include "judge/grade/exam.h"

namespace judge::batch {

// A problem that is ready for its submissions.
struct Paper {
  Paper(grade::Machine& machine, problem::Problem problem, const grade::Overrides& overrides);

  const grade::Exam exam;
  const std::string fingerprint;
};

struct Terms {
  bool reveal = false;
  unsigned jobs = 1;  // For this submission's cases.
  Journal* journal = nullptr;
};

struct Graded {
  grade::RunResult run;
  bool resumed = false;  // It came from the journal.
};

// Throws only if the journal cannot be written.
[[nodiscard]] Graded grade_one(const Paper& paper, const Submission& submission, const Terms& terms,
                               const std::stop_token& stop = {});

// A result with no score: SKIP for a UserError, such as a missing toolchain, and otherwise JE.
[[nodiscard]] grade::RunResult unjudged(const Submission& submission, const std::exception& error);

}  // namespace judge::batch
