#include "judge/batch/grade_one.h"

#include <shared_mutex>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/hash.h"
#include "judge/grade/judge_solution.h"

namespace judge::batch {
namespace {

// The program's fingerprint stands for its source, its headers and its toolchain.
std::string resume_key(const Paper& paper, const Submission& submission, const lang::Build& build,
                       bool reveal) {
  base::Hasher hasher;
  hasher.add(JUDGE_VERSION)
      .add(paper.fingerprint)
      .add(paper.exam.problem().id)
      .add(submission.name);
  hasher.add(exec::name_of(paper.exam.machine().level.get()))
      .add(reveal ? "revealed" : "concealed");
  if (!build.program) return hasher.add(build.diagnostics).hex();
  const lang::Allowance& extra = build.program->allowance;
  hasher.add(fmt::format("{} {} {} {}", extra.time_factor, extra.extra_time.count(),
                         extra.memory_factor, extra.extra_memory_bytes));
  return hasher.add(build.program->fingerprint).hex();
}

grade::RunResult run_cases(const Paper& paper, const Submission& submission,
                           const lang::Source& source, const Terms& terms,
                           const std::stop_token& stop) {
  grade::RunResult run;
  try {
    run = grade::judge_solution(paper.exam, source,
                                {.extent = grade::Extent::kWhatCanScore, .jobs = terms.jobs}, stop);
  } catch (const lang::MissingToolchain& error) {
    return unjudged(submission, error);
  } catch (const std::exception& error) {
    run = unjudged(submission, error);
  }
  if (!terms.reveal) conceal_secrets(run);
  return run;
}

}  // namespace

Paper::Paper(grade::Machine& machine, problem::Problem problem, const grade::Overrides& overrides)
    : exam(machine, std::move(problem), overrides), fingerprint(exam.fingerprint()) {
  const std::filesystem::path& folder = exam.problem().folder;
  if (exam.problem().cases.empty()) {
    throw base::UserError("this problem has no cases; add some with `judge add`", {folder});
  }
  for (const problem::Case& test : exam.problem().cases) {
    if (exam.can_answer(test)) continue;
    throw base::UserError(
        fmt::format("the case {} has no answer; add one, or a reference solution", test.name),
        {folder});
  }
}

Graded grade_one(const Paper& paper, const Submission& submission, const Terms& terms,
                 const std::stop_token& stop) {
  const lang::Source source{.path = submission.path, .header_root = submission.own_files};
  // Built ahead of judging, which then finds it in the cache: errors here hold nothing secret.
  lang::Build build;
  try {
    const std::shared_lock beside_others(paper.exam.machine().gate);
    build = paper.exam.build_solution(source, stop);
  } catch (const std::exception& error) {
    return {unjudged(submission, error)};
  }
  const std::string key = resume_key(paper, submission, build, terms.reveal);
  if (terms.journal != nullptr) {
    if (std::optional<grade::RunResult> earlier = terms.journal->find(key)) {
      return {.run = std::move(*earlier), .resumed = true};
    }
  }
  grade::RunResult run = run_cases(paper, submission, source, terms, stop);
  // SKIP and JE are tried again, since their cause may have been mended.
  if (terms.journal != nullptr && was_judged(run) && !stop.stop_requested()) {
    terms.journal->record(key, run);
  }
  return {std::move(run)};
}

grade::RunResult unjudged(const Submission& submission, const std::exception& error) {
  const bool is_users = dynamic_cast<const base::UserError*>(&error) != nullptr;
  return {.language = lang::language_of(submission.path).value_or(""),
          .verdict = is_users ? grade::Verdict::kSkipped : grade::Verdict::kJudgeError,
          .max_score = std::nullopt,
          .message = base::describe(error)};
}

}  // namespace judge::batch
