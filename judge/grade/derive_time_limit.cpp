// Measures a time limit for a package that gives none.
#include <cmath>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/grade/exam_state.h"
#include "judge/grade/judge_solution.h"

namespace judge::grade {
namespace {

base::Duration slowest_run(const Exam& exam) {
  const Plan plan{.extent = Extent::kEverything, .time_limit = std::chrono::seconds(60)};
  std::optional<base::Duration> slowest;
  std::string obstacle = "it has no accepted solution";
  for (const problem::FiledSolution& solution : exam.problem().solutions) {
    if (!solution.sets_time_limit) continue;
    const lang::Source source = source_of(solution.program);
    // One that cannot be built here leaves the others to set the limit.
    try {
      obstacle = solution.name + " does not compile";
      if (!exam.build_solution(source).program) continue;
    } catch (const base::UserError& error) {
      obstacle = base::describe(error);
      continue;
    }
    const RunResult result = judge_solution(exam, source, plan);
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

base::Duration derive_time_limit(const Exam& exam, const problem::DerivedTimeLimit& rule) {
  const std::string key = base::Hasher().add("slowest run").add(exam.fingerprint()).hex();
  const lang::Cache::Entry entry =
      exam.machine().cache.obtain(key, [&](const std::filesystem::path& folder) {
        base::write_file(folder / "seconds",
                         fmt::format("{}", base::to_seconds(slowest_run(exam))));
      });
  const std::optional<double> slowest = base::parse_real(base::read_file(entry.folder / "seconds"));
  if (!slowest) throw base::JudgeError("the cache is damaged; run `judge cache clear`");
  const double steps = std::ceil(*slowest * rule.factor / base::to_seconds(rule.step));
  return rule.step * std::max<std::int64_t>(1, std::llround(steps));
}

}  // namespace judge::grade
