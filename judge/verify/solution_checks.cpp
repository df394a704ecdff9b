// Runs the filed solutions: do they keep their promises, and with a margin of time?
#include <algorithm>
#include <cmath>
#include <set>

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
  if (solution.promises.empty()) {
    return note(Severity::kWarning, "its verdict is not checked, as nothing promises one");
  }
  entry.kept_promise = true;
  for (BrokenPromise& broken : broken_promises(verification.problem, solution, result)) {
    note(broken.is_minor ? Severity::kWarning : Severity::kFlaw, std::move(broken.message));
    if (!broken.is_minor) entry.kept_promise = false;
  }
  entry.slipped_through = !*entry.kept_promise && result.verdict == Verdict::kAccepted;
}

// Returns the share of its time limit that the slowest case takes.
double check_room_below(const Verification& verification, const exam::RunResult& result) {
  const exam::CaseResult& slowest =
      *std::ranges::max_element(result.cases, {}, &exam::CaseResult::cpu);
  const double share = base::to_seconds(slowest.cpu) / base::to_seconds(result.time_limit);
  const double margin = verification.problem.time_margin_below;
  if (share * margin > 1) {
    verification.report.add(
        Severity::kWarning, Check::kTimeLimit, result.solution,
        fmt::format("takes {} on {}, so its time limit of {} lacks a margin of {:g}x",
                    base::format_duration(slowest.cpu), slowest.name,
                    base::format_duration(result.time_limit), margin));
  }
  return share;
}

// Gives the cases that timed out more time, until one times out again.
bool check_room_above(const Verification& verification, const problem::FiledSolution& solution,
                      const exam::RunResult& result) {
  const double margin = verification.problem.time_margin_above;
  const base::Duration longer = base::from_seconds(base::to_seconds(result.time_limit) * margin);
  verification.progress(fmt::format("{} with {}", solution.name, base::format_duration(longer)));
  base::Duration slowest{};
  for (std::size_t index = result.cases.size(); index-- > 0;) {  // Later cases tend to be larger.
    if (result.cases[index].verdict != Verdict::kTimeLimit) continue;
    const exam::RunResult again =
        exam::judge_solution(verification.exam, toolchain::source_of(solution.program),
                             {.cases = {{index}}, .time_limit = longer});
    if (again.verdict == Verdict::kTimeLimit) return true;
    if (again.verdict == Verdict::kJudgeError) throw base::JudgeError(again.message);
    slowest = std::max(slowest, again.cases.at(0).cpu);
  }
  verification.report.add(
      Severity::kWarning, Check::kTimeLimit, solution.name,
      fmt::format(
          "is too slow only just: it ends in {}, within the margin of {:g}x its time limit of {}",
          base::format_duration(slowest), margin, base::format_duration(result.time_limit)));
  return false;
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

void check_time_limit(Verification& verification) {
  const Report& report = verification.report;
  if (!report.time_limit) return;
  std::optional<double> largest_share;
  std::size_t slow = 0;
  std::size_t clearly_slow = 0;
  for (std::size_t index = 0; index < report.solutions.size(); ++index) {
    const problem::FiledSolution& solution = verification.problem.solutions[index];
    const std::optional<exam::RunResult>& result = report.solutions[index].result;
    if (!result) continue;
    if (result->verdict == Verdict::kAccepted && solution.rules_out(Verdict::kTimeLimit)) {
      largest_share = std::max(largest_share.value_or(0), check_room_below(verification, *result));
    }
    if (must_time_out(solution) &&
        std::ranges::count(result->cases, Verdict::kTimeLimit, &exam::CaseResult::verdict) > 0) {
      ++slow;
      clearly_slow += check_room_above(verification, solution, *result) ? 1 : 0;
    }
  }
  const bool derived =
      std::holds_alternative<problem::DerivedTimeLimit>(verification.problem.time_limit);
  verification.summarise(
      Check::kTimeLimit,
      fmt::format("{}{}; {}; {}", base::format_duration(*report.time_limit),
                  derived ? ", derived" : "",
                  largest_share
                      ? fmt::format("the slowest AC uses {:.0f}%", std::ceil(*largest_share * 100))
                      : "no AC",
                  slow > 0 ? fmt::format("{} of {} still TLE at {:g}x", clearly_slow, slow,
                                         verification.problem.time_margin_above)
                           : "no TLE to measure"));
}

}  // namespace judge::verify
