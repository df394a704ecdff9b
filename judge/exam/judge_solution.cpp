#include "judge/exam/judge_solution.h"

#include <algorithm>
#include <numeric>
#include <shared_mutex>

#include <fmt/core.h>

#include "judge/exam/case_pool.h"
#include "judge/exam/examiner.h"
#include "judge/exam/file_hints.h"
#include "judge/exam/load_case.h"
#include "judge/exam/scoring.h"
#include "judge/problem/subtasks.h"

namespace judge::exam {
namespace {

std::vector<std::size_t> cases_to_run(const Exam& exam, const RunOptions& options) {
  const problem::Problem& problem = exam.problem();
  std::vector<std::size_t> order(problem.cases.size());
  std::iota(order.begin(), order.end(), 0);
  if (options.cases) order = *options.cases;
  if (order.empty()) {
    throw base::UserError(
        "this problem has no cases; add cases/sample/1.in and 1.out, or paste one with `judge add`",
        {problem.folder});
  }
  if (const auto lack = problem::lack_of_cases(problem); lack && !options.cases)
    throw base::UserError(*lack, {problem.manifest});
  for (const std::size_t index : order) {
    const problem::Case& test = problem.cases[index];
    if (exam.problem().can_answer(test)) continue;
    const auto* file = std::get_if<std::filesystem::path>(&test.input);
    throw base::UserError(
        fmt::format("the case {} has no answer, and the problem has no reference solution to give "
                    "one; add either",
                    test.name),
        {file != nullptr ? *file : problem.folder});
  }
  return order;
}

// Builds the solution, has `run` fill in the cases, and draws the verdict from them.
template <typename Run>
RunResult build_and_run(const Exam& exam, const toolchain::Source& solution,
                        const RunOptions& options, const std::stop_token& stop, const Run& run) {
  const problem::Problem& problem = exam.problem();
  RunResult result{.problem = problem.id, .solution = solution.path};
  if (!problem.groups.empty()) result.max_score = problem.groups.front().points;
  try {
    if (options.events.compiling) options.events.compiling();
    const toolchain::Build build = [&] {
      if (options.build != nullptr) return *options.build;
      const std::shared_lock beside_others(exam.machine().gate);
      return exam.build_solution(solution, stop);
    }();
    if (options.events.compiled) options.events.compiled();
    result.language = build.language;
    result.notes = build.notes;
    result.warnings = build.warnings;
    if (stop.stop_requested()) return result;
    if (!build.program) {
      result.verdict = Verdict::kCompileError;
      result.message = build.diagnostics;
      return result;
    }
    const exec::Limits limits = exam.limits_for(*build.program, options.time_limit);
    result.time_limit = limits.cpu;
    result.memory_limit_bytes = limits.memory_bytes;
    if (!options.time_limit) result.allowance = exam.describe_allowance(*build.program);
    result.cases = run(*build.program);
  } catch (const base::JudgeError& error) {
    result.verdict = Verdict::kJudgeError;
    result.message = error.what();
    return result;
  }
  if (stop.stop_requested()) return result;
  const CaseResult* failure = result.first_failure();
  result.verdict = failure != nullptr ? failure->verdict : Verdict::kAccepted;
  if (failure != nullptr) result.message = failure->message;
  return result;
}

// The cause makes any other hint, such as that the output is empty, beside the point.
void explain_file_use(const Exam& exam, const toolchain::Source& source,
                      const toolchain::Program& program, const problem::Case& test,
                      CaseResult& failure) {
  std::vector<std::string> hints = file_hints(exam, source, program, test, failure);
  if (!hints.empty()) failure.evidence.hints = std::move(hints);
}

bool has_a_score(const problem::Problem& problem, const RunOptions& options,
                 const RunResult& result) {
  if (options.cases || exit_code_for(result) > 1) return false;
  const bool stopped_early =
      std::ranges::count(result.cases, Verdict::kSkipped, &CaseResult::verdict) > 0;
  return !stopped_early || !problem.groups.empty() || options.extent != Extent::kToFirstFailure;
}

}  // namespace

RunResult judge_solution(const Exam& exam, const toolchain::Source& solution,
                         const RunOptions& options, const std::stop_token& stop) {
  const problem::Problem& problem = exam.problem();
  const std::vector<std::size_t> order = cases_to_run(exam, options);
  RunResult result =
      build_and_run(exam, solution, options, stop, [&](const toolchain::Program& program) {
        std::vector<CaseResult> cases = run_cases(exam, program, order, options, stop);
        const auto failure =
            std::ranges::find_if(cases, problem::is_solutions_fault, &CaseResult::verdict);
        if (failure != cases.end() && !stop.stop_requested()) {
          const std::size_t index = order[static_cast<std::size_t>(failure - cases.begin())];
          explain_file_use(exam, solution, program, problem.cases[index], *failure);
        }
        return cases;
      });
  result.sandbox = exec::name_of(exam.machine().level.get());
  for (std::size_t position = result.cases.size(); position < order.size(); ++position) {
    const problem::Case& test = problem.cases[order[position]];
    result.cases.push_back({.name = test.name, .sample = test.sample});
  }
  if (has_a_score(problem, options, result)) add_up(problem, result);
  if (result.score && result.max_score && *result.score > *result.max_score + 1e-6) {
    result.verdict = Verdict::kJudgeError;
    result.message =
        fmt::format("the problem's groups give {} points, more than its maximum of {}",
                    base::format_points(*result.score), base::format_points(*result.max_score));
    result.score.reset();
  }
  return result;
}

RunResult judge_input(const Exam& exam, const toolchain::Source& solution,
                      const problem::Case& test, const Events& events) {
  const bool answered = exam.problem().can_answer(test);
  RunResult result =
      build_and_run(exam, solution, {.events = events}, {}, [&](const toolchain::Program& program) {
        check::Test loaded = load_case(exam, test);
        loaded.wants_evidence = true;
        CaseResult judged = Examiner(exam, program).judge(loaded).result;
        if (is_solutions_fault(judged.verdict))
          explain_file_use(exam, solution, program, test, judged);
        return std::vector{judged};
      });
  result.sandbox = exec::name_of(exam.machine().level.get());
  if (!answered && result.verdict == Verdict::kAccepted) {
    result.verdict = result.cases.front().verdict = Verdict::kSkipped;
    result.message = "the problem has no reference solution to compare this output with";
  }
  return result;
}

}  // namespace judge::exam
