#include "judge/explain/explain.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/explain/missing_return.h"
#include "judge/explain/sanitizer_report.h"
#include "judge/explain/trace.h"
#include "judge/grade/examiner.h"

namespace judge::explain {
namespace {

using grade::Verdict;
using std::chrono::seconds;

bool has_sanitizers(std::string_view dialect) { return dialect == "c" || dialect == "cpp"; }

bool may_have_a_cause(Verdict verdict) {
  return verdict == Verdict::kRuntimeError || verdict == Verdict::kMemoryLimit ||
         verdict == Verdict::kWrongAnswer;
}

// Endless recursion must end on the stack's limit, where it leaves a trace, and not on memory's.
exec::Limits with_room_for_a_trace(exec::Limits limits, Verdict verdict) {
  const std::uint64_t judged_bytes = std::max(limits.memory_bytes, 16 * base::kMiB);
  limits.memory_bytes = 2 * judged_bytes + 256 * base::kMiB;
  if (verdict != Verdict::kWrongAnswer) limits.stack_bytes = std::min(judged_bytes, base::kGiB / 2);
  return grade::with_time_limit(limits, std::max<base::Duration>(limits.cpu, seconds(10)));
}

struct Rerun {
  const grade::Exam& exam;
  const grade::Test& test;
  Verdict verdict;
  const Progress& progress;
  const std::stop_token& stop;

  [[nodiscard]] LastWords run(const lang::Program& program, const exec::Limits& limits) const {
    const grade::Attempt attempt = grade::Examiner(exam, program, limits).judge(test, stop);
    const base::Bytes& errors = attempt.errors;
    return {attempt.outcome,
            errors.substr(errors.size() - std::min(errors.size(), base::kMiB), base::kMiB)};
  }

  [[nodiscard]] Finding by_trace(const lang::Program& program) const {
    progress("looking for the cause");
    exec::Limits limits = exam.limits_for(program);
    if (verdict == Verdict::kMemoryLimit) limits = with_room_for_a_trace(limits, verdict);
    return {read_trace(program, run(program, limits))};
  }

  [[nodiscard]] Finding by_sanitizers(lang::Source source, const lang::Program& judged) const {
    progress("looking for the cause: compiling with sanitizers");
    source.sanitized = true;
    if (judged.dialect == "c") source.flags.emplace_back("-Wreturn-type");
    const lang::Build build = exam.build_solution(source, stop);
    if (!build.program) {
      return {.obstacle = "it does not build with -fsanitize=address,undefined here"};
    }
    progress("looking for the cause: running with sanitizers");
    const exec::Limits limits = with_room_for_a_trace(exam.limits_for(judged), verdict);
    const auto run_sanitized = [&](const lang::Program& program) {
      return run(with_marked_findings(program), limits);
    };
    const LastWords report = run_sanitized(*build.program);
    if (auto explanation = read_sanitizer_report(*build.program, report)) {
      // The sanitizer's frames are larger: a recursion that gave an answer may not fit with them.
      if (verdict != Verdict::kWrongAnswer || !is_about_the_stack(*explanation)) {
        return {std::move(explanation)};
      }
    }
    if (report.outcome.breach == exec::Breach::kCpuTime ||
        report.outcome.breach == exec::Breach::kWallTime) {
      return {.obstacle = "it is too slow with sanitizers"};
    }
    if (sanitizer_failed(report)) return {.obstacle = "the sanitizer cannot run here"};
    if (judged.dialect != "c") return {};
    return {find_missing_return(exam, source, build, stop, run_sanitized)};
  }
};

struct FailedCase {
  const problem::Case* test;
  std::size_t index;  // Among the result's cases.
  Verdict verdict;
};

grade::Test load_failed(const grade::Exam& exam, const problem::Case& test,
                        const std::stop_token& stop) {
  return exam.can_answer(test) ? exam.load(test, stop)
                               : grade::Test{&test, test.name, exam.input_of(test)};
}

std::vector<FailedCase> failed_cases(const grade::Exam& exam, const grade::RunResult& result,
                                     const problem::Case* given) {
  const std::vector<problem::Case>& cases = exam.problem().cases;
  const bool explains_answers = has_sanitizers(lang::dialect_of(result.language));
  std::vector<FailedCase> failed;
  // A result keeps the problem's order, so one pass over both is enough as a rule.
  auto next = cases.begin();
  for (std::size_t index = 0; index < result.cases.size(); ++index) {
    const grade::CaseResult& judged = result.cases[index];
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

std::vector<FailedCase> cases_to_try(const grade::Exam& exam,
                                     const std::vector<FailedCase>& failed) {
  if (failed.empty()) return {};
  std::vector<std::uint64_t> sizes;
  sizes.reserve(failed.size());
  for (const FailedCase& one : failed) sizes.push_back(exam.input_of(*one.test).size());
  const FailedCase smallest = *(failed.begin() + (std::ranges::min_element(sizes) - sizes.begin()));
  if (smallest.test == failed.front().test) return {smallest};
  return {smallest, failed.front()};
}

template <typename Search>
Finding without_errors(const std::stop_token& stop, const Search& search) {
  try {
    const Finding finding = search();
    return stop.stop_requested() ? Finding() : finding;
  } catch (const base::UserError& error) {
    return {.obstacle = base::describe(error)};
  } catch (const base::JudgeError& error) {
    return {.obstacle = error.what()};
  }
}

}  // namespace

Finding explain_test(const grade::Exam& exam, const lang::Source& source, const grade::Test& test,
                     Verdict verdict, const Progress& progress, const std::stop_token& stop) {
  if (!may_have_a_cause(verdict)) return {};
  Finding finding = without_errors(stop, [&]() -> Finding {
    const lang::Build judged = exam.build_solution(source, stop);
    if (!judged.program) return {};
    const Rerun rerun{exam, test, verdict, progress, stop};
    return has_sanitizers(judged.program->dialect) ? rerun.by_sanitizers(source, *judged.program)
                                                   : rerun.by_trace(*judged.program);
  });
  if (test.origin != nullptr) finding.test = test.origin->name;
  return finding;
}

Finding explain_run(const grade::Exam& exam, const lang::Source& source,
                    const grade::RunResult& result, const problem::Case* given,
                    const Progress& progress, const std::stop_token& stop) {
  if (grade::exit_code_for(result.verdict) != 1) return {};
  return without_errors(stop, [&] {
    Finding finding;
    for (const FailedCase& failed : cases_to_try(exam, failed_cases(exam, result, given))) {
      const grade::Test loaded = load_failed(exam, *failed.test, stop);
      finding = explain_test(exam, source, loaded, failed.verdict, progress, stop);
      if (finding.explanation || !finding.obstacle.empty()) break;
    }
    return finding;
  });
}

void name_findings(const grade::Exam& exam, const lang::Source& source, grade::RunResult& result,
                   const problem::Case* given, const Progress& progress,
                   const std::stop_token& stop) {
  for (const FailedCase& failed : failed_cases(exam, result, given)) {
    if (failed.verdict != Verdict::kRuntimeError) continue;
    const Finding finding = without_errors(stop, [&] {
      return explain_test(exam, source, load_failed(exam, *failed.test, stop), failed.verdict,
                          progress, stop);
    });
    if (!finding.explanation) continue;
    grade::CaseResult& test = result.cases[failed.index];
    test.message = finding.explanation->text;
    if (&test == result.first_failure()) result.message = test.message;
  }
}

void sanitize(const problem::Problem& problem, lang::Source& source, grade::Overrides& overrides) {
  const std::string language =
      source.language.empty() ? lang::language_of(source.path).value_or("") : source.language;
  if (!language.empty() && !has_sanitizers(lang::dialect_of(language))) {
    throw base::UserError(
        fmt::format("--sanitize is for C and C++, and this is {}; leave it out", language),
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
