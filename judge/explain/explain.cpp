#include "judge/explain/explain.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/temp_folder.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/exam/examiner.h"
#include "judge/exam/load_case.h"
#include "judge/explain/blame.h"
#include "judge/inputs/case_input.h"
#include "judge/toolchain/encoding.h"

namespace judge::explain {
namespace {

using problem::Verdict;
using std::chrono::seconds;

bool has_sanitizers(const std::string& language) {
  return dialect::named(toolchain::dialect_of(language)).sanitizers.has_value();
}

bool may_have_a_cause(Verdict verdict) {
  return verdict == Verdict::kRuntimeError || verdict == Verdict::kMemoryLimit ||
         verdict == Verdict::kWrongAnswer;
}

// Endless recursion must end on the stack's limit, where it leaves a trace, and not on memory's.
exec::Limits with_room_for_a_trace(exec::Limits limits, Verdict verdict) {
  const std::uint64_t judged_bytes = std::max(limits.memory_bytes, 16 * base::kMiB);
  limits.memory_bytes = 2 * judged_bytes + 256 * base::kMiB;
  if (verdict != Verdict::kWrongAnswer) limits.stack_bytes = std::min(judged_bytes, base::kGiB / 2);
  return exam::with_time_limit(limits, std::max<base::Duration>(limits.cpu, seconds(10)));
}

struct Ending {
  exec::Outcome outcome;
  std::string errors;  // The end of its standard error.
};

std::optional<exam::Explanation> finding_in(const Ending& ending, const toolchain::Program& program,
                                            const dialect::Sanitizers& sanitizers) {
  const std::optional<dialect::Failure> failure =
      sanitizers.read_report(ending.errors, ending.outcome.exit_code,
                             [&](std::string_view line) { return is_users_frame(program, line); });
  return failure ? std::optional(blame(program, *failure)) : std::nullopt;
}

struct Rerun {
  const exam::Exam& exam;
  const check::Test& test;
  const toolchain::Program& judged;
  Verdict verdict;
  const Progress& progress;
  const std::stop_token& stop;

  [[nodiscard]] Ending run(toolchain::Program program) const {
    const std::optional<dialect::Sanitizers>& sanitizers = judged.dialect->sanitizers;
    exec::Limits limits = exam.limits_for(judged);
    if (sanitizers || verdict == Verdict::kMemoryLimit)
      limits = with_room_for_a_trace(limits, verdict);
    if (sanitizers) sanitizers->mark_findings(program.environment);
    const exam::Attempt attempt = exam::Examiner(exam, program, limits).judge(test, stop);
    const base::Bytes& errors = attempt.errors;
    return {attempt.outcome,
            errors.substr(errors.size() - std::min(errors.size(), base::kMiB), base::kMiB)};
  }

  [[nodiscard]] Analysis by_trace() const {
    progress("looking for the cause");
    const Ending ending = run(judged);
    const std::optional<dialect::Failure> failure =
        dialect::read_trace(judged.dialect->traces, ending.errors, ending.outcome.succeeded());
    return failure ? Analysis{blame(judged, *failure)} : Analysis();
  }

  [[nodiscard]] Analysis by_sanitizers(toolchain::Source source,
                                       const dialect::Sanitizers& sanitizers) const {
    progress("looking for the cause: compiling with sanitizers");
    source.sanitized = true;
    if (sanitizers.trap_open_ends) source.flags.emplace_back(sanitizers.return_flag);
    const toolchain::Build build = exam.build_solution(source, stop);
    if (!build.program) {
      return {.obstacle = "it does not build with -fsanitize=address,undefined here"};
    }
    progress("looking for the cause: running with sanitizers");
    const Ending ending = run(*build.program);
    if (auto found = finding_in(ending, *build.program, sanitizers)) {
      // The sanitizer's frames are larger: a recursion that gave an answer may not fit with them.
      const bool of_stack =
          found->kind == dialect::kEndlessRecursion || found->kind == dialect::kFullStack;
      if (verdict != Verdict::kWrongAnswer || !of_stack) return {std::move(found)};
    }
    const exec::Breach breach = ending.outcome.breach;
    if (breach == exec::Breach::kCpuTime || breach == exec::Breach::kWallTime) {
      return {.obstacle = "it is too slow with sanitizers"};
    }
    if (!ending.outcome.succeeded() && sanitizers.gave_up(ending.errors)) {
      return {.obstacle = "the sanitizer cannot run here"};
    }
    if (!sanitizers.trap_open_ends) return {};
    return by_traps(std::move(source), *build.program, build.diagnostics, sanitizers);
  }

  // `program` and `warnings` come from building `source`.
  [[nodiscard]] Analysis by_traps(toolchain::Source source, const toolchain::Program& program,
                                  std::string_view warnings,
                                  const dialect::Sanitizers& sanitizers) const {
    if (std::filesystem::is_directory(source.path)) return {};
    const auto [text, lines] =
        sanitizers.trap_open_ends(source.path, toolchain::read_loosely(source.path), warnings);
    if (lines.empty()) return {};
    // An added file takes the place of the one of its name, and the headers stay where they are.
    const base::TempFolder folder;
    source.added_files = {folder.path() / source.path.filename()};
    base::write_file(source.added_files.front(), text);
    const toolchain::Build trapped = exam.build_solution(source, stop);
    if (!trapped.program) return {};
    std::optional<exam::Explanation> found = finding_in(run(*trapped.program), program, sanitizers);
    if (!found || found->kind != "abort" || !lines.contains(found->line)) return {};
    found->kind = "missing-return";
    found->text = "missing return: the function reached this end without returning a value";
    return {std::move(found)};
  }
};

struct FailedCase {
  const problem::Case* test;
  std::size_t index;  // Among the result's cases.
  Verdict verdict;
};

std::vector<FailedCase> failed_cases(const exam::Exam& exam, const exam::RunResult& result,
                                     const problem::Case* given) {
  const std::vector<problem::Case>& cases = exam.problem().cases;
  const bool explains_answers = has_sanitizers(result.language);
  std::vector<FailedCase> failed;
  // A result keeps the problem's order, so one pass over both is enough as a rule.
  auto next = cases.begin();
  for (std::size_t index = 0; index < result.cases.size(); ++index) {
    const exam::CaseResult& judged = result.cases[index];
    if (!may_have_a_cause(judged.verdict)) continue;
    if (judged.verdict == Verdict::kWrongAnswer && !explains_answers && !judged.evidence.errors)
      continue;
    next = std::ranges::find(next, cases.end(), judged.name, &problem::Case::name);
    if (next == cases.end()) next = std::ranges::find(cases, judged.name, &problem::Case::name);
    if (given == nullptr && next == cases.end()) continue;
    failed.push_back({given != nullptr ? given : &*next, index, judged.verdict});
  }
  return failed;
}

std::vector<FailedCase> cases_to_try(const exam::Exam& exam,
                                     const std::vector<FailedCase>& failed) {
  if (failed.empty()) return {};
  std::vector<std::uint64_t> sizes;
  sizes.reserve(failed.size());
  for (const FailedCase& one : failed) sizes.push_back(inputs::input_of(exam, *one.test).size());
  const FailedCase smallest = *(failed.begin() + (std::ranges::min_element(sizes) - sizes.begin()));
  if (smallest.test == failed.front().test) return {smallest};
  return {smallest, failed.front()};
}

template <typename Search>
Analysis without_errors(const std::stop_token& stop, const Search& search) {
  try {
    const Analysis analysis = search();
    return stop.stop_requested() ? Analysis() : analysis;
  } catch (const base::UserError& error) {
    return {.obstacle = base::describe(error)};
  } catch (const base::JudgeError& error) {
    return {.obstacle = error.what()};
  }
}

}  // namespace

Analysis explain_test(const exam::Exam& exam, const toolchain::Source& source,
                      const check::Test& test, Verdict verdict, const Progress& progress,
                      const std::stop_token& stop) {
  if (!may_have_a_cause(verdict)) return {};
  Analysis analysis = without_errors(stop, [&]() -> Analysis {
    const toolchain::Build judged = exam.build_solution(source, stop);
    if (!judged.program) return {};
    const Rerun rerun{exam, test, *judged.program, verdict, progress, stop};
    const std::optional<dialect::Sanitizers>& sanitizers = judged.program->dialect->sanitizers;
    return sanitizers ? rerun.by_sanitizers(source, *sanitizers) : rerun.by_trace();
  });
  if (test.origin != nullptr) analysis.test = test.origin->name;
  return analysis;
}

Analysis explain_run(const exam::Exam& exam, const toolchain::Source& source,
                     const exam::RunResult& result, const problem::Case* given,
                     const Progress& progress, const std::stop_token& stop) {
  if (!is_solutions_fault(result.verdict)) return {};
  return without_errors(stop, [&] {
    Analysis analysis;
    for (const FailedCase& failed : cases_to_try(exam, failed_cases(exam, result, given))) {
      const check::Test loaded = exam::load_case(exam, *failed.test, stop);
      analysis = explain_test(exam, source, loaded, failed.verdict, progress, stop);
      if (analysis.explanation || !analysis.obstacle.empty()) break;
    }
    return analysis;
  });
}

void name_findings(const exam::Exam& exam, const toolchain::Source& source, exam::RunResult& result,
                   const problem::Case* given, const Progress& progress,
                   const std::stop_token& stop) {
  for (const FailedCase& failed : failed_cases(exam, result, given)) {
    if (failed.verdict != Verdict::kRuntimeError) continue;
    const Analysis analysis = without_errors(stop, [&] {
      return explain_test(exam, source, exam::load_case(exam, *failed.test, stop), failed.verdict,
                          progress, stop);
    });
    if (!analysis.explanation) continue;
    exam::CaseResult& test = result.cases[failed.index];
    test.message = analysis.explanation->text;
    if (&test == result.first_failure()) result.message = test.message;
  }
}

void sanitize(const problem::Problem& problem, toolchain::Source& source,
              exam::Overrides& overrides) {
  const std::string language =
      source.language.empty() ? toolchain::language_of(source.path).value_or("") : source.language;
  if (!language.empty() && !has_sanitizers(language)) {
    throw base::UserError(fmt::format("{} has no sanitizers; leave out --sanitize", language),
                          {source.path});
  }
  source.sanitized = true;
  const auto* fixed = std::get_if<base::Duration>(&problem.time_limit);
  overrides.time_limit =
      10 * overrides.time_limit.value_or(fixed != nullptr ? *fixed : seconds(5)) + seconds(5);
  overrides.memory_bytes =
      4 * overrides.memory_bytes.value_or(problem.memory_bytes) + 512 * base::kMiB;
}

}  // namespace judge::explain
