#include "judge/verify/verify.h"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/problem/subtasks.h"
#include "judge/verify/checks.h"

namespace judge::verify {

Report verify_problem(exam::Exam& exam, const Progress& progress) {
  const problem::Problem& problem = exam.problem();
  Report report{.problem = problem.id, .format = problem.format};
  for (const problem::Case& test : problem.cases) report.cases.push_back(test.name);
  for (const std::string& warning : problem.warnings) {
    report.add(Severity::kWarning, Check::kPackage, "", warning);
  }
  if (const auto lack = problem::lack_of_cases(problem); lack || problem.cases.empty()) {
    report.add(Severity::kFlaw, Check::kPackage, "",
               lack.value_or("there are no cases; add some, or make them with --strengthen"));
    return report;
  }
  Verification verification{exam, problem, progress, report,
                            std::vector<CaseState>(problem.cases.size())};
  constexpr std::array kSteps = {
      std::pair(Check::kInputs, &check_inputs),
      std::pair(Check::kSelfTests, &check_self_tests),
      std::pair(Check::kAnswers, &check_answers),
      std::pair(Check::kVariety, &check_variety),
      std::pair(Check::kSolutions, &check_solutions),
      std::pair(Check::kAnswers, &summarise_answers),
      std::pair(Check::kTimeLimit, &check_time_limit),
  };
  for (const auto& [check, step] : kSteps) {
    try {
      step(verification);
    } catch (const std::runtime_error& error) {
      report.add(check, "", error);
    }
  }
  std::ranges::stable_sort(report.summaries, {}, &Summary::check);
  return report;
}

}  // namespace judge::verify
