// Verifies a problem, looks for the wrong programs that its cases let through, and adds cases.
#pragma once

#include <optional>

#include "judge/exam/exam.h"
#include "judge/verify/report.h"
#include "judge/verify/verify.h"

namespace judge::verify {

// What is asked beyond verify_problem().
struct Ambition {
  bool adds_cases = false;
  std::size_t most_mutants = 0;
  std::optional<base::Duration> duration;  // Of each search.
  std::uint64_t seed = 1;
};

// The report is of the problem with its new cases. They are written last of all, and only if no
// check has failed.
[[nodiscard]] Report verify_and_strengthen(toolchain::Machine& machine,
                                           const problem::Problem& problem,
                                           const exam::Overrides& overrides,
                                           const Ambition& ambition, const Progress& progress);

}  // namespace judge::verify
