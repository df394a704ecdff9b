#include "judge/exam/load_case.h"

#include <fmt/core.h>

#include "judge/base/hash.h"
#include "judge/exam/examiner.h"
#include "judge/inputs/case_input.h"
#include "judge/inputs/validation.h"
#include "judge/toolchain/runner.h"

namespace judge::exam {
namespace {

namespace fs = std::filesystem;

struct Stopped {};

// No right solution could print such an answer, unless it echoes an input in the same encoding.
void refuse_foreign_encoding(const check::Test& test) {
  const std::optional<std::size_t> line = inputs::line_not_in_utf8(*test.answer);
  if (!line || inputs::line_not_in_utf8(test.input)) return;
  const auto* file = std::get_if<fs::path>(&test.origin->answer);
  throw base::UserError(
      "this answer is not in UTF-8; save it as UTF-8, or pass --checker exact if its bytes are "
      "meant",
      {file != nullptr ? file->native() : test.label, *line});
}

base::Bytes answer_by_reference(const Exam& exam, const check::Test& test,
                                const std::stop_token& stop) {
  const problem::Problem& problem = exam.problem();
  const toolchain::Program& solver = exam.reference();
  base::Hasher key;
  key.add("answer").add(solver.fingerprint).add(problem.reads).add(problem.writes);
  key.add(exam.input_hash(test));
  for (const std::string& argument : test.origin->solution_arguments) key.add(argument);
  if (problem.interactor) key.add(exam.tool(problem.interactor->program, "interactor").fingerprint);
  return exam.machine().cache.obtain_bytes(key.hex(), [&] {
    // The reference is trusted, so only a runaway is stopped.
    exec::Limits limits = toolchain::tool_limits();
    limits.memory_bytes = std::max(limits.memory_bytes, 2 * problem.memory_bytes);
    if (const auto* fixed = std::get_if<base::Duration>(&problem.time_limit)) {
      limits =
          with_time_limit(limits, std::max<base::Duration>(std::chrono::seconds(20), 5 * *fixed));
    }
    const Attempt attempt = Examiner(exam, solver, limits).judge(test, stop);
    if (attempt.result.verdict == Verdict::kSkipped) throw Stopped();
    if (attempt.result.verdict == Verdict::kAccepted) return attempt.output;
    if (inputs::declares_invalid(attempt.outcome)) {
      throw base::UserError(fmt::format("{}; mend or remove this input", inputs::kDeclaredInvalid),
                            {test.label});
    }
    throw base::JudgeError(
        fmt::format("the reference solution failed on this input with {}: {}",
                    problem::code_of(attempt.result.verdict),
                    attempt.outcome.succeeded()
                        ? attempt.result.message
                        : toolchain::describe_failure(attempt.outcome, attempt.errors)));
  });
}

}  // namespace

check::Test load_case(const Exam& exam, const problem::Case& test, const std::stop_token& stop) {
  const problem::Problem& problem = exam.problem();
  const auto* input_file = std::get_if<fs::path>(&test.input);
  check::Test loaded{.origin = &test,
                     .label = input_file != nullptr ? input_file->native() : test.name,
                     .input = inputs::input_of(exam, test),
                     .answer = inputs::stored_text(test.answer)};
  if (loaded.answer && !inputs::every_byte_counts(problem)) {
    if (std::optional<base::Bytes> plain = inputs::retyped(*loaded.answer)) {
      loaded.answer = std::move(plain);
      loaded.answer_was_retyped = true;
    }
    refuse_foreign_encoding(loaded);
  } else if (!loaded.answer && problem.needs_answers() && problem.reference) {
    try {
      loaded.answer = answer_by_reference(exam, loaded, stop);
    } catch (const Stopped&) {
      return loaded;
    }
  }
  return loaded;
}

}  // namespace judge::exam
