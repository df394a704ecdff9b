#include "judge/grading/problem_faults.h"

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/exam/derive_time_limit.h"
#include "judge/exam/judge_solution.h"
#include "judge/exam/load_case.h"
#include "judge/inputs/case_input.h"
#include "judge/inputs/case_text.h"
#include "judge/problem/subtasks.h"
#include "judge/spec/validate.h"

namespace judge::grading {
namespace {

template <typename Origin>
base::Place place_of(const Origin& origin, const problem::Problem& problem, std::size_t line = 0) {
  const auto* file = std::get_if<std::filesystem::path>(&origin);
  return {file != nullptr ? *file : problem.folder, line};
}

template <typename Origin>
bool is_stored(const Origin& origin) {
  return std::holds_alternative<std::filesystem::path>(origin) ||
         std::holds_alternative<problem::InlineText>(origin);
}

std::string details(const problem::Case& test, const std::string& message, bool reveal) {
  return reveal || test.sample ? message : "--reveal shows how";
}

void check_files(const exam::Exam& exam, const problem::Case& test, bool reveal) {
  const problem::Problem& problem = exam.problem();
  if (!exam.problem().can_answer(test)) {
    throw base::UserError(
        fmt::format("the case {} has no answer; add one, or a reference solution", test.name),
        {problem.folder});
  }
  if (!is_stored(test.input)) return;
  const base::Bytes input =
      is_stored(test.answer) ? exam::load_case(exam, test).input : inputs::input_of(exam, test);
  if (!inputs::every_byte_counts(problem)) {
    if (const std::optional<std::size_t> line = inputs::line_not_in_utf8(input)) {
      throw base::UserError("this input is not in UTF-8; save it as UTF-8",
                            place_of(test.input, problem, *line));
    }
  }
  if (!problem.spec) return;
  if (const auto fault = spec::validate(*problem.spec, input.str()).fault) {
    throw base::UserError(fmt::format("the case {} breaks io.spec ({}); mend one of them",
                                      test.name, details(test, fault->message, reveal)),
                          place_of(test.input, problem, fault->line));
  }
}

void check_answers(const exam::Exam& exam, bool reveal) {
  const problem::Problem& problem = exam.problem();
  exam::RunOptions options{.extent = exam::Extent::kEverything,
                           .cases = std::vector<std::size_t>()};
  for (std::size_t index = 0; index < problem.cases.size(); ++index) {
    const problem::Case& test = problem.cases[index];
    if (is_stored(test.input) && is_stored(test.answer)) options.cases->push_back(index);
  }
  if (!problem.reference || options.cases->empty()) return;
  exam::RunResult run;
  try {
    run = exam::judge_solution(exam, toolchain::source_of(*problem.reference), options);
  } catch (const base::UserError&) {
    return;  // A reference that cannot be run here says nothing against the answers.
  }
  for (std::size_t at = 0; at < run.cases.size(); ++at) {
    const exam::CaseResult& result = run.cases[at];
    // In a problem with scores, a checker may give even the reference only a part.
    if (result.verdict != problem::Verdict::kWrongAnswer || result.score > 0) continue;
    const problem::Case& test = problem.cases[options.cases->at(at)];
    throw base::UserError(
        fmt::format("the reference solution gets WA on the case {} ({}); mend it or the answer",
                    test.name, details(test, result.message, reveal)),
        place_of(test.answer, problem));
  }
}

}  // namespace

void prepare_for_grading(exam::Exam& exam, bool reveal) {
  if (exam.problem().cases.empty()) {
    throw base::UserError("this problem has no cases; add some with `judge add`",
                          {exam.problem().folder});
  }
  if (const auto lack = problem::lack_of_cases(exam.problem()))
    throw base::UserError(*lack, {exam.problem().manifest});
  for (const problem::Case& test : exam.problem().cases) check_files(exam, test, reveal);
  try {
    exam::settle_time_limit(exam);
  } catch (const base::JudgeError&) {
    if (reveal) throw;
    throw base::JudgeError(
        "no time limit can be derived, as the problem's programs fail; --reveal shows how");
  }
  check_answers(exam, reveal);
}

}  // namespace judge::grading
