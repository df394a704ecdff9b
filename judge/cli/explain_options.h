// --explain, --no-explain and --sanitize: tracing a failure to a line of the solution.
#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "judge/cli/command.h"
#include "judge/exam/exam.h"
#include "judge/exam/result.h"

namespace judge::cli {

// Call tell() once the verdict is on the screen, or before the JSON is made. It prints what it
// finds, unless the output is JSON, and returns it. It does nothing if explanations are off or the
// verdict has none, and never throws for want of one.
struct ExplainOptions {
  bool on = false;
  bool off = false;
  bool sanitize = false;

  [[nodiscard]] std::vector<Option> options();  // --explain, --no-explain
  [[nodiscard]] std::vector<Option> sanitize_option();

  // With --sanitize, asks for the sanitized build and widens the limits to make room for it.
  void prepare(Context& context, const problem::Problem& problem, toolchain::Source& source,
               exam::Overrides& overrides) const;

  // With --sanitize, makes each finding its case's message. Call it before the verdict is shown.
  void name_findings(Context& context, const exam::Exam& exam, const toolchain::Source& source,
                     exam::RunResult& result, const problem::Case* given,
                     const std::stop_token& stop) const;

  // For the smallest failing case. `given` is the case that judge_input() had, if it was used.
  std::optional<exam::Explanation> tell(Context& context, const exam::Exam& exam,
                                        const toolchain::Source& source,
                                        const exam::RunResult& result,
                                        const problem::Case* given = nullptr,
                                        const std::stop_token& stop = {}) const;
  std::optional<exam::Explanation> tell(Context& context, const exam::Exam& exam,
                                        const toolchain::Source& source, const check::Test& test,
                                        problem::Verdict verdict,
                                        const std::stop_token& stop = {}) const;

 private:
  [[nodiscard]] bool wanted(const Context& context) const;
};

}  // namespace judge::cli
