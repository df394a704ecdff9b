// Runs the filed solutions: do they keep their promises?
#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/exam/derive_time_limit.h"
#include "judge/exam/judge_solution.h"
#include "judge/verify/checks.h"
#include "judge/verify/promises.h"

namespace judge::verify {
namespace {

using problem::Verdict;

bool has_known_language(const problem::ProgramFile& program) {
  try {
    static_cast<void>(
        toolchain::dialect_of(toolchain::language_of_source(toolchain::source_of(program))));
    return true;
  } catch (const base::UserError&) {
    return false;
  }
}

// The result has an entry for every case of the problem, usable or not.
exam::RunResult run_on_usable_cases(const Verification& verification,
                                    const problem::FiledSolution& solution) {
  const std::vector<problem::Case>& cases = verification.problem.cases;
  exam::RunOptions plan{.extent = exam::Extent::kEverything};
  std::vector<std::size_t> usable;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (verification.states[index].usable) usable.push_back(index);
  }
  if (usable.size() < cases.size()) plan.cases = usable;
  plan.events.case_ended = [&](const exam::CaseResult&, std::size_t done, std::size_t total) {
    verification.progress(fmt::format("{} {}/{}", solution.name, done, total));
  };
  verification.progress(solution.name);
  exam::RunResult result =
      exam::judge_solution(verification.exam, toolchain::source_of(solution.program), plan);
  std::vector<exam::CaseResult> all;
  all.reserve(cases.size());
  for (const problem::Case& test : cases) all.push_back({.name = test.name, .sample = test.sample});
  for (std::size_t place = 0; place < result.cases.size(); ++place) {
    all[usable[place]] = std::move(result.cases[place]);
  }
  result.cases = std::move(all);
  result.solution = solution.name;
  return result;
}

void check_solution(const Verification& verification, const problem::FiledSolution& solution,
                    SolutionReport& entry) {
  const auto note = [&](Severity severity, std::string message) {
    verification.report.add(severity, Check::kSolutions, solution.name, std::move(message));
  };
  if (!has_known_language(solution.program)) {
    return note(Severity::kWarning, "not run, as its language is not supported");
  }
  const exam::RunResult& result = entry.result.emplace(run_on_usable_cases(verification, solution));
  const auto failed =
      std::ranges::find(result.cases, Verdict::kJudgeError, &exam::CaseResult::verdict);
  if (failed != result.cases.end()) {
    return note(Severity::kFailure, fmt::format("JE on {}: {}", failed->name, failed->message));
  }
  if (result.verdict == Verdict::kJudgeError) return note(Severity::kFailure, result.message);
  if (solution.promises.empty() && !solution.passes) {
    return note(Severity::kWarning, "its verdict is not checked, as nothing promises one");
  }
  entry.kept_promise = true;
  for (BrokenPromise& broken : broken_promises(verification.problem, solution, result)) {
    note(broken.is_minor ? Severity::kWarning : Severity::kFlaw, std::move(broken.message));
    if (!broken.is_minor) entry.kept_promise = false;
    if (broken.weak_group) entry.weak_groups.push_back(*broken.weak_group);
  }
  entry.slipped_through = !*entry.kept_promise && result.verdict == Verdict::kAccepted;
}

}  // namespace

void check_solutions(Verification& verification) {
  const problem::Problem& problem = verification.problem;
  Report& report = verification.report;
  if (problem.solutions.empty()) return verification.summarise(Check::kSolutions, "none are filed");
  if (std::ranges::none_of(verification.states, &CaseState::usable))
    return verification.summarise(Check::kSolutions, "not run, as no case is usable");
  exam::settle_time_limit(verification.exam);
  report.time_limit = verification.exam.time_limit();
  for (const problem::FiledSolution& solution : problem.solutions) {
    report.solutions.push_back({solution.name, solution.label});
    try {
      check_solution(verification, solution, report.solutions.back());
    } catch (const std::runtime_error& error) {
      report.add(Check::kSolutions, solution.name, error);
    }
  }
  const auto kept =
      std::ranges::count(report.solutions, std::optional(true), &SolutionReport::kept_promise);
  std::size_t not_run = 0, unpromised = 0;
  for (std::size_t index = 0; index < report.solutions.size(); ++index) {
    if (!report.solutions[index].result) {
      ++not_run;
    } else if (problem.solutions[index].promises.empty()) {
      ++unpromised;
    }
  }
  std::string summary =
      fmt::format("{} of {} as promised", kept, report.solutions.size() - not_run - unpromised);
  if (unpromised > 0) summary += fmt::format("; {} with no promise", unpromised);
  if (not_run > 0) summary += fmt::format("; {} not run", not_run);
  verification.summarise(Check::kSolutions, summary);
}

}  // namespace judge::verify
