// The options that pick which of a problem's cases to run.
#pragma once

#include "judge/cli/command.h"
#include "judge/exam/judge_solution.h"

namespace judge::cli {

// --samples, --case, --all
struct CaseSelection {
  bool samples = false;
  std::vector<std::string> names;
  bool all = false;

  [[nodiscard]] std::vector<Option> options();
  // Throws UserError for a name that is no case, or if there are no samples to run.
  [[nodiscard]] exam::RunOptions plan(const problem::Problem& problem) const;
};

}  // namespace judge::cli
