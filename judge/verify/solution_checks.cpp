// Runs the filed solutions: do they keep their promises, and with a margin of time?
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/grade/judge_solution.h"
#include "judge/verify/checks.h"
#include "judge/verify/promises.h"

namespace judge::verify {
namespace {

using problem::Verdict;

bool has_known_language(const problem::ProgramFile& program) {
  if (program.language == "python2") return false;
  std::vector<std::filesystem::path> files = base::list_folder(program.path);
  files.push_back(program.path);
  return !program.language.empty() || std::ranges::any_of(files, [](const auto& file) {
    return lang::language_of(file) || file.filename() == "run" || file.filename() == "build";
  });
}

// The result has an entry for every case of the problem, usable or not.
grade::RunResult run_on_usable_cases(const Inspection& inspection,
                                     const problem::FiledSolution& solution) {
  const std::vector<problem::Case>& cases = inspection.problem.cases;
  grade::Plan plan{.extent = grade::Extent::kEverything};
  std::vector<std::size_t> usable;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (inspection.states[index].usable) usable.push_back(index);
  }
  if (usable.size() < cases.size()) plan.cases = usable;
  plan.events.case_ended = [&](const grade::CaseResult&, std::size_t done, std::size_t total) {
    inspection.progress(fmt::format("{} {}/{}", solution.name, done, total));
  };
  inspection.progress(solution.name);
  grade::RunResult result =
      grade::judge_solution(inspection.exam, grade::source_of(solution.program), plan);
  std::vector<grade::CaseResult> all;
  all.reserve(cases.size());
  for (const problem::Case& test : cases) all.push_back({.name = test.name, .sample = test.sample});
  for (std::size_t place = 0; place < result.cases.size(); ++place) {
    all[usable[place]] = std::move(result.cases[place]);
  }
  result.cases = std::move(all);
  result.solution = solution.name;
  return result;
}

void check_solution(const Inspection& inspection, const problem::FiledSolution& solution,
                    SolutionReport& entry) {
  const auto note = [&](Severity severity, std::string message) {
    inspection.report.add(severity, Check::kSolutions, solution.name, std::move(message));
  };
  if (!has_known_language(solution.program)) {
    return note(Severity::kWarning, "not run, as its language is not supported");
  }
  const grade::RunResult& result = entry.result.emplace(run_on_usable_cases(inspection, solution));
  const auto failed =
      std::ranges::find(result.cases, Verdict::kJudgeError, &grade::CaseResult::verdict);
  if (failed != result.cases.end()) {
    return note(Severity::kFailure, fmt::format("JE on {}: {}", failed->name, failed->message));
  }
  if (result.verdict == Verdict::kJudgeError) return note(Severity::kFailure, result.message);
  if (solution.promises.empty()) {
    return note(Severity::kWarning, "its verdict is not checked, as nothing promises one");
  }
  entry.kept_promise = true;
  for (Breach& breach : breaches_of(inspection.problem, solution, result)) {
    note(breach.is_minor ? Severity::kWarning : Severity::kFlaw, std::move(breach.message));
    if (!breach.is_minor) entry.kept_promise = false;
  }
  entry.slipped_through = !*entry.kept_promise && result.verdict == Verdict::kAccepted;
}

// Returns the share of its time limit that the slowest case takes.
double check_room_below(const Inspection& inspection, const grade::RunResult& result) {
  const grade::CaseResult& slowest =
      *std::ranges::max_element(result.cases, {}, &grade::CaseResult::cpu);
  const double share = base::to_seconds(slowest.cpu) / base::to_seconds(result.time_limit);
  const double margin = inspection.problem.time_margin_below;
  if (share * margin > 1) {
    inspection.report.add(
        Severity::kWarning, Check::kTimeLimit, result.solution,
        fmt::format("takes {} on {}, so its time limit of {} lacks a margin of {:g}x",
                    base::format_duration(slowest.cpu), slowest.name,
                    base::format_duration(result.time_limit), margin));
  }
  return share;
}

// Gives the cases that timed out more time, until one times out again.
bool check_room_above(const Inspection& inspection, const problem::FiledSolution& solution,
                      const grade::RunResult& result) {
  const double margin = inspection.problem.time_margin_above;
  const base::Duration longer = base::from_seconds(base::to_seconds(result.time_limit) * margin);
  inspection.progress(fmt::format("{} with {}", solution.name, base::format_duration(longer)));
  base::Duration slowest{};
  for (std::size_t index = result.cases.size(); index-- > 0;) {  // Later cases tend to be larger.
    if (result.cases[index].verdict != Verdict::kTimeLimit) continue;
    const grade::RunResult again =
        grade::judge_solution(inspection.exam, grade::source_of(solution.program),
                              {.cases = {{index}}, .time_limit = longer});
    if (again.verdict == Verdict::kTimeLimit) return true;
    if (again.verdict == Verdict::kJudgeError) throw base::JudgeError(again.message);
    slowest = std::max(slowest, again.cases.at(0).cpu);
  }
  inspection.report.add(
      Severity::kWarning, Check::kTimeLimit, solution.name,
      fmt::format(
          "is too slow only just: it ends in {}, within the margin of {:g}x its time limit of {}",
          base::format_duration(slowest), margin, base::format_duration(result.time_limit)));
  return false;
}

}  // namespace

void check_solutions(Inspection& inspection) {
  const problem::Problem& problem = inspection.problem;
  Report& report = inspection.report;
  if (problem.solutions.empty()) return inspection.summarise(Check::kSolutions, "none are filed");
  if (std::ranges::none_of(inspection.states, &CaseState::usable))
    return inspection.summarise(Check::kSolutions, "not run, as no case is usable");
  report.time_limit = inspection.exam.time_limit();
  for (const problem::FiledSolution& solution : problem.solutions) {
    report.solutions.push_back({solution.name, solution.label});
    try {
      check_solution(inspection, solution, report.solutions.back());
    } catch (const std::runtime_error& error) {
      report.add(Check::kSolutions, solution.name, error);
    }
  }
  const auto kept =
      std::ranges::count(report.solutions, std::optional(true), &SolutionReport::kept_promise);
  inspection.summarise(Check::kSolutions,
                       fmt::format("{} of {} as promised", kept, problem.solutions.size()));
}

void check_time_limit(Inspection& inspection) {
  const Report& report = inspection.report;
  if (!report.time_limit) return;
  std::optional<double> largest_share;
  std::size_t slow = 0;
  std::size_t clearly_slow = 0;
  for (std::size_t index = 0; index < report.solutions.size(); ++index) {
    const problem::FiledSolution& solution = inspection.problem.solutions[index];
    const std::optional<grade::RunResult>& result = report.solutions[index].result;
    if (!result) continue;
    if (result->verdict == Verdict::kAccepted && may_not_time_out(solution)) {
      largest_share = std::max(largest_share.value_or(0), check_room_below(inspection, *result));
    }
    if (must_time_out(solution) &&
        std::ranges::count(result->cases, Verdict::kTimeLimit, &grade::CaseResult::verdict) > 0) {
      ++slow;
      clearly_slow += check_room_above(inspection, solution, *result) ? 1 : 0;
    }
  }
  const bool derived =
      std::holds_alternative<problem::DerivedTimeLimit>(inspection.problem.time_limit);
  inspection.summarise(
      Check::kTimeLimit,
      fmt::format("{}{}; {}; {}", base::format_duration(*report.time_limit),
                  derived ? ", derived" : "",
                  largest_share
                      ? fmt::format("the slowest AC uses {:.0f}%", std::ceil(*largest_share * 100))
                      : "no AC",
                  slow > 0 ? fmt::format("{} of {} still TLE at {:g}x", clearly_slow, slow,
                                         inspection.problem.time_margin_above)
                           : "no TLE to measure"));
}

}  // namespace judge::verify
