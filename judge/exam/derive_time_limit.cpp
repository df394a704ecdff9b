#include "judge/exam/derive_time_limit.h"

#include <cmath>

#include <fmt/core.h>

#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/exam/judge_solution.h"

namespace judge::exam {
namespace {

base::Duration slowest_run(const Exam& exam) {
  std::optional<base::Duration> slowest;
  std::string obstacle = "it has no accepted solution";
  for (const problem::FiledSolution& solution : exam.problem().solutions) {
    if (!solution.sets_time_limit) continue;
    const toolchain::Source source = toolchain::source_of(solution.program);
    // One that cannot be built here leaves the others to set the limit.
    try {
      obstacle = solution.name + " does not compile";
      if (!exam.build_solution(source).program) continue;
    } catch (const base::UserError& error) {
      obstacle = base::describe(error);
      continue;
    }
    RunOptions options{.extent = Extent::kEverything, .time_limit = std::chrono::seconds(60)};
    if (const auto& timed = solution.timed_cases)
      options.cases.emplace(timed->begin(), timed->end());
    const RunResult result = judge_solution(exam, source, options);
    for (const CaseResult& test : result.cases) {
      if (test.verdict == Verdict::kJudgeError) throw base::JudgeError(test.message);
      if (test.verdict == Verdict::kTimeLimit) continue;
      slowest = std::max(slowest.value_or(test.cpu), test.cpu);
    }
  }
  if (slowest) return *slowest;
  throw base::UserError(
      fmt::format(
          "the package gives no time limit, and none can be derived ({}); pass --time-limit",
          obstacle),
      {exam.problem().folder});
}

}  // namespace

void settle_time_limit(Exam& exam) {
  const auto* rule = std::get_if<problem::DerivedTimeLimit>(&exam.problem().time_limit);
  if (rule == nullptr) return;
  const std::string key = base::Hasher().add("slowest run's seconds").add(exam.fingerprint()).hex();
  const base::Bytes seconds = exam.machine().cache.obtain_bytes(
      key, [&] { return base::Bytes(fmt::format("{}", base::to_seconds(slowest_run(exam)))); });
  const double slowest = base::parse_real(seconds.str()).value();
  const double steps = std::ceil(slowest * rule->factor / base::to_seconds(rule->step));
  exam.set_derived_time_limit(rule->step * std::max<std::int64_t>(1, std::llround(steps)));
}

}  // namespace judge::exam
