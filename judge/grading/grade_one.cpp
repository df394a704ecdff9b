#include "judge/grading/grade_one.h"

#include <algorithm>
#include <shared_mutex>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/hash.h"
#include "judge/check/compare_prompts.h"
#include "judge/exam/judge_solution.h"
#include "judge/explain/explain.h"
#include "judge/grading/programs.h"

namespace judge::grading {
namespace {

// The program's fingerprint stands for its source, its headers and its toolchain.
std::string resume_key(const OpenProblem& opened, const Submission& submission,
                       const toolchain::Build& build, bool reveal) {
  base::Hasher hasher;
  hasher.add(JUDGE_VERSION)
      .add(opened.fingerprint)
      .add(opened.exam.problem().id)
      .add(submission.name);
  hasher.add(exec::name_of(opened.exam.machine().level.get()))
      .add(reveal ? "revealed" : "concealed");
  if (!build.program) return hasher.add(without_copy_paths(submission, build.diagnostics)).hex();
  const toolchain::Allowance& extra = build.program->allowance;
  hasher.add(fmt::format("{} {} {} {}", extra.time_factor, extra.extra_time.count(),
                         extra.memory_factor, extra.extra_memory_bytes));
  return hasher.add(build.program->fingerprint).hex();
}

bool fails_only_by_prompts(const exam::RunResult& run) {
  return run.verdict == problem::Verdict::kWrongAnswer &&
         std::ranges::all_of(run.cases, [](const exam::CaseResult& result) {
           return !problem::is_solutions_fault(result.verdict) ||
                  std::ranges::count(result.evidence.hints, check::kPromptsHint) > 0;
         });
}

// An explanation quotes what the program said, so a secret case gets one only if it is revealed.
std::optional<exam::Explanation> explain_crash(const exam::Exam& exam,
                                               const toolchain::Source& source, exam::RunResult run,
                                               bool reveal, const std::stop_token& stop) {
  const bool takes_secrets = reveal && !crashed_on_a_sample(run);
  std::erase_if(run.cases, [&](const exam::CaseResult& result) {
    return result.verdict != problem::Verdict::kRuntimeError || !(result.sample || takes_secrets);
  });
  if (run.cases.empty()) return std::nullopt;
  return explain::explain_run(
             exam, source, run, nullptr, [](std::string_view) {}, stop)
      .explanation;
}

void hide_copy_paths(const Submission& submission, exam::RunResult& run) {
  const auto hide = [&](std::string& text) { text = without_copy_paths(submission, text); };
  hide(run.message);
  std::ranges::for_each(run.notes, hide);
  std::ranges::for_each(run.warnings, hide);
  if (run.explanation) hide(run.explanation->file);
  for (exam::CaseResult& result : run.cases) {
    hide(result.message);
    if (result.evidence.errors) std::ranges::for_each(result.evidence.errors->lines, hide);
  }
}

exam::RunResult run_cases(const OpenProblem& opened, const Submission& submission,
                          const toolchain::Build& build, const SubmissionOptions& options,
                          const std::stop_token& stop) {
  exam::RunResult run;
  try {
    const toolchain::Source source = options.build_options.source_of(submission);
    run = exam::judge_solution(
        opened.exam, source,
        {.extent = exam::Extent::kWhatCanScore, .jobs = options.jobs, .build = &build}, stop);
    run.explanation = explain_crash(opened.exam, source, run, options.reveal, stop);
    if (fails_only_by_prompts(run)) run.notes.emplace_back(kPromptsNote);
    hide_copy_paths(submission, run);
  } catch (const toolchain::MissingToolchain& error) {
    return unjudged(submission, error);
  } catch (const std::exception& error) {
    run = unjudged(submission, error);
  }
  if (!options.reveal) conceal_secrets(run);
  return run;
}

}  // namespace

OpenProblem::OpenProblem(toolchain::Machine& machine, problem::Problem problem,
                         const exam::Overrides& overrides)
    : exam(machine, std::move(problem), overrides), fingerprint(exam.fingerprint()) {}

Graded grade_one(const OpenProblem& opened, const Submission& submission,
                 const SubmissionOptions& options, const std::stop_token& stop) {
  if (!submission.fault.empty()) return {unjudged(submission, base::UserError(submission.fault))};
  // Built ahead of judging, since errors here hold nothing secret.
  toolchain::Build build;
  try {
    const std::shared_lock beside_others(opened.exam.machine().gate);
    build = opened.exam.build_solution(options.build_options.source_of(submission), stop);
  } catch (const std::exception& error) {
    return {unjudged(submission, error)};
  }
  std::vector<std::filesystem::path> files;
  if (build.program) {
    for (const toolchain::UserFile& file : build.program->files) files.push_back(file.path);
  }
  const std::string key = resume_key(opened, submission, build, options.reveal);
  if (options.resume_file != nullptr) {
    if (std::optional<exam::RunResult> earlier = options.resume_file->find(key)) {
      return {.run = std::move(*earlier), .resumed = true, .files = std::move(files)};
    }
  }
  exam::RunResult run = run_cases(opened, submission, build, options, stop);
  // SKIP and JE are tried again, since their cause may have been mended.
  if (options.resume_file != nullptr && was_judged(run) && !stop.stop_requested()) {
    options.resume_file->record(key, run);
  }
  return {.run = std::move(run), .files = std::move(files)};
}

exam::RunResult unjudged(const Submission& submission, const std::exception& error) {
  const bool is_users = dynamic_cast<const base::UserError*>(&error) != nullptr;
  return {.language = toolchain::language_of(submission.path).value_or(""),
          .verdict = is_users ? problem::Verdict::kSkipped : problem::Verdict::kJudgeError,
          .max_score = std::nullopt,
          .message = without_copy_paths(submission, base::describe(error))};
}

}  // namespace judge::grading
