// Grades one submission, turning whatever goes wrong with it into a result.
#pragma once

#include <stop_token>

#include "judge/exam/exam.h"
#include "judge/grading/build_options.h"
#include "judge/grading/resume_file.h"

namespace judge::grading {

// A problem that is ready for its submissions.
struct OpenProblem {
  OpenProblem(toolchain::Machine& machine, problem::Problem problem,
              const exam::Overrides& overrides);

  exam::Exam exam;
  const std::string fingerprint;
};

struct SubmissionOptions {
  const BuildOptions& build_options;
  bool reveal = false;
  unsigned jobs = 1;  // For this submission's cases.
  ResumeFile* resume_file = nullptr;
};

struct Graded {
  exam::RunResult run;
  bool resumed = false;                      // It came from the resume file.
  std::vector<std::filesystem::path> files;  // Its program's, if it could be built.
};

// Throws only if the resume file cannot be written.
[[nodiscard]] Graded grade_one(const OpenProblem& opened, const Submission& submission,
                               const SubmissionOptions& options, const std::stop_token& stop = {});

// A result with no score: SKIP for a UserError, such as a missing toolchain, and otherwise JE.
[[nodiscard]] exam::RunResult unjudged(const Submission& submission, const std::exception& error);

}  // namespace judge::grading
