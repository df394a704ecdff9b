#include "judge/verify/strengthen.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/problem/new_case.h"
#include "judge/stress/save.h"
#include "judge/verify/promises.h"

namespace judge::verify {
namespace {

using problem::Verdict;

class Strengthener {
 public:
  Strengthener(const grade::Exam& exam, const stress::Plan& plan, const Progress& progress,
               Report& outcome)
      : exam_(exam), plan_(plan), progress_(progress), outcome_(outcome) {}

  void catch_out(const problem::FiledSolution& solution) {
    const lang::Source source = grade::source_of(solution.program);
    const bool caught = std::ranges::any_of(added_inputs_, [&](const std::string& input) {
      return search(source, {.input = input}).counterexample.has_value();
    });
    if (caught) return;

    stress::Plan plan = plan_;
    plan.events.searching = [&](const stress::Progress& so_far) {
      progress_(
          fmt::format("stressing {}: {}", solution.name, base::plural(so_far.tried, "input")));
    };
    // The smallest input that times out does so only just, and would pass on a faster machine.
    if (must_time_out(solution)) plan.shrink_time = {};
    const stress::Result result = search(source, plan);
    if (!result.counterexample) {
      return outcome_.add(Severity::kWarning, Check::kStrengthen, solution.name,
                          fmt::format("also passes {}; try a longer --duration, or another --seed",
                                      base::plural(result.tried, "generated input")));
    }
    const stress::Counterexample& found = *result.counterexample;
    outcome_.added.push_back(
        {solution.name, result.verdict, stress::save_case(exam_.problem(), found)});
    added_inputs_.push_back(found.input);
  }

 private:
  [[nodiscard]] stress::Result search(const lang::Source& source, const stress::Plan& plan) const {
    stress::Result result = stress::search(exam_, source, plan);
    if (result.verdict == Verdict::kJudgeError) throw base::JudgeError(result.message);
    return result;
  }

  const grade::Exam& exam_;
  const stress::Plan& plan_;
  const Progress& progress_;
  Report& outcome_;
  std::vector<std::string> added_inputs_;
};

}  // namespace

Report strengthen(const grade::Exam& exam, const Report& report, const stress::Plan& plan,
                  const Progress& progress) {
  const problem::Problem& problem = exam.problem();
  Report outcome;
  if (std::ranges::none_of(report.solutions, &SolutionReport::slipped_through)) return outcome;
  Strengthener strengthener(exam, plan, progress, outcome);
  std::string subject;
  try {
    if (!stress::can_search(problem)) {
      throw base::UserError("--strengthen needs inputs to try; add an io.spec or a generator");
    }
    // A reference that is wrong would put wrong answers into the new cases.
    for (std::size_t index = 0; index < report.solutions.size(); ++index) {
      if (report.solutions[index].kept_promise == false &&
          is_reference(problem, problem.solutions[index])) {
        outcome.add(Severity::kWarning, Check::kStrengthen, "",
                    "no case is added while the reference is rejected");
        return outcome;
      }
    }
    (void)problem::folder_for_new_cases(problem, /*sample=*/false);
    for (std::size_t index = 0; index < report.solutions.size(); ++index) {
      if (!report.solutions[index].slipped_through) continue;
      subject = report.solutions[index].name;
      strengthener.catch_out(problem.solutions[index]);
    }
  } catch (const std::runtime_error& error) {
    outcome.add(Check::kStrengthen, subject, error);
  }
  return outcome;
}

}  // namespace judge::verify
