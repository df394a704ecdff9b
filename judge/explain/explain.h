// Runs a failed solution once more, to find the line that is to blame.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "judge/exam/exam.h"
#include "judge/exam/result.h"

namespace judge::explain {

// Neither part is set for a plain mistake in logic.
struct Analysis {
  std::optional<exam::Explanation> explanation;
  std::string obstacle;  // Why the search for one could not be finished.
  std::string test;      // The name of the test that either is about.
};

// Told what is about to be done, in a few words.
using Progress = std::function<void(std::string_view)>;

// Neither throws UserError or JudgeError: those become the obstacle.
[[nodiscard]] Analysis explain_test(const exam::Exam& exam, const toolchain::Source& source,
                                    const check::Test& test, problem::Verdict verdict,
                                    const Progress& progress, const std::stop_token& stop = {});
// Tries the smallest failing case, then the one that gave the verdict. `given` is a case that the
// result has and the problem has not.
[[nodiscard]] Analysis explain_run(const exam::Exam& exam, const toolchain::Source& source,
                                   const exam::RunResult& result, const problem::Case* given,
                                   const Progress& progress, const std::stop_token& stop = {});

// For a result of the sanitized build: puts each finding in place of its case's bare exit code.
void name_findings(const exam::Exam& exam, const toolchain::Source& source, exam::RunResult& result,
                   const problem::Case* given, const Progress& progress,
                   const std::stop_token& stop);

// Asks for the sanitized build, and widens the limits by more than it costs. Throws UserError if
// the language has no such build.
void sanitize(const problem::Problem& problem, toolchain::Source& source,
              exam::Overrides& overrides);

}  // namespace judge::explain
