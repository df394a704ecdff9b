// Makes the bytes of an Exam's cases: from files, from recipes, and by asking the reference.
#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/grade/exam_state.h"
#include "judge/grade/examiner.h"
#include "judge/grade/run_verdict.h"
#include "judge/grade/runner.h"

namespace judge::grade {
namespace {

namespace fs = std::filesystem;

struct Stopped {};

template <typename Make>
base::Bytes cached_bytes(const Exam& exam, const base::Hasher& key, const Make& make) {
  const lang::Cache::Entry entry = exam.machine().cache.obtain(
      key.hex(), [&](const fs::path& folder) { base::write_file(folder / "bytes", make()); });
  return base::Bytes::open(entry.folder / "bytes");
}

// To a solution that reads lines, and to the `lines` checker, such a file would be one line.
bool ends_lines_in_cr_alone(const base::Bytes& bytes) {
  if (bytes.substr(0, 256).find('\n') != std::string::npos) return false;  // Nearly every file.
  bool has_cr = false, has_lf = false;
  bytes.for_each_piece([&](std::string_view piece) {
    has_cr = has_cr || piece.find('\r') != std::string_view::npos;
    has_lf = has_lf || piece.find('\n') != std::string_view::npos;
  });
  return has_cr && !has_lf;
}

base::Bytes open_case_file(const fs::path& file, const problem::Problem& problem) {
  base::Bytes bytes = base::Bytes::open(file);
  // UTF-16, which PowerShell's > writes, would be judged as bytes and the solution blamed for not
  // reading them. Binary data can start with the same mark, but seldom has a zero next.
  const std::string start = bytes.substr(0, 4);
  if (start.size() == 4 && base::has_utf16_mark(start) &&
      start[start[0] == '\xFF' ? 3 : 2] == '\0') {
    throw base::UserError(base::kUtf16Complaint, {file});
  }
  const auto* checker = std::get_if<problem::BuiltinChecker>(&problem.checker);
  const bool every_byte_counts = checker != nullptr && checker->layout == problem::Layout::kExact;
  if (every_byte_counts || !ends_lines_in_cr_alone(bytes)) return bytes;
  return base::Bytes(base::replace_all(bytes.str(), "\r", "\n"));
}

base::Bytes run_recipe(const Exam& exam, const problem::SpecRecipe& recipe) {
  const spec::Spec& spec = recipe.spec ? *recipe.spec : exam.problem().spec.value();
  base::Hasher key;
  key.add("spec recipe").add(JUDGE_VERSION).add(spec.text());
  key.add(fmt::format("{} {}", recipe.seed, static_cast<int>(recipe.size)));
  return cached_bytes(exam, key, [&] {
    return base::Bytes(spec::generate(spec.without_empty_ranges(), recipe.seed, recipe.size));
  });
}

base::Bytes run_recipe(const Exam& exam, const problem::GeneratorRecipe& recipe) {
  const lang::Program& generator = exam.tool(recipe.generator, "generator");
  base::Hasher key;
  key.add("generator recipe").add(generator.fingerprint).add(recipe.output_file);
  for (const std::string& argument : recipe.arguments) key.add(argument);
  return cached_bytes(exam, key, [&] {
    Runner runner(exam.machine().level, generator, tool_limits());
    const Execution run = runner.run({}, recipe.arguments);
    const std::optional<base::Bytes> input =
        recipe.output_file.empty() ? run.output : runner.sandbox().get(recipe.output_file);
    if (run.outcome.succeeded() && input) return *input;
    throw base::JudgeError(
        fmt::format("the generator {} failed: {}", recipe.generator.path.native(),
                    run.outcome.succeeded() ? "it did not write " + recipe.output_file
                                            : describe_failure(run.outcome, run.errors)));
  });
}

}  // namespace

bool Exam::can_answer(const problem::Case& test) const {
  return !std::holds_alternative<std::monostate>(test.answer) || problem().reference ||
         !problem().needs_answers();
}

base::Bytes Exam::input_of(const problem::Case& test) const {
  if (const auto* file = std::get_if<fs::path>(&test.input))
    return open_case_file(*file, problem());
  if (const auto* text = std::get_if<problem::InlineText>(&test.input))
    return base::Bytes(text->text);
  if (const auto* recipe = std::get_if<problem::SpecRecipe>(&test.input)) {
    return run_recipe(*this, *recipe);
  }
  return run_recipe(*this, std::get<problem::GeneratorRecipe>(test.input));
}

base::Bytes Exam::answer_by_reference(const Test& test, const std::stop_token& stop) const {
  const lang::Program& solver = reference();
  const auto hash_input = [&] { return base::Hasher().add(test.input).hex(); };
  const bool is_given = std::holds_alternative<problem::InlineText>(test.origin->input);
  base::Hasher key;
  key.add("answer").add(solver.fingerprint).add(problem().reads).add(problem().writes);
  key.add(is_given ? hash_input() : state_->input_hashes.get(test.label, hash_input));
  for (const std::string& argument : test.origin->solution_arguments) key.add(argument);
  if (problem().interactor) key.add(tool(problem().interactor->program, "interactor").fingerprint);
  return cached_bytes(*this, key, [&] {
    // The reference is trusted, so only a runaway is stopped.
    exec::Limits limits = tool_limits();
    limits.memory_bytes = std::max(limits.memory_bytes, 2 * problem().memory_bytes);
    if (const auto* fixed = std::get_if<base::Duration>(&problem().time_limit)) {
      limits =
          with_time_limit(limits, std::max<base::Duration>(std::chrono::seconds(20), 5 * *fixed));
    }
    const Attempt attempt = Examiner(*this, solver, limits).judge(test, stop);
    if (attempt.result.verdict == Verdict::kSkipped) throw Stopped();
    if (attempt.result.verdict == Verdict::kAccepted) return attempt.output;
    throw base::JudgeError(fmt::format("the reference solution failed on this input with {}: {}",
                                       problem::code_of(attempt.result.verdict),
                                       attempt.outcome.succeeded()
                                           ? attempt.result.message
                                           : describe_failure(attempt.outcome, attempt.errors)));
  });
}

Test Exam::load(const problem::Case& test, const std::stop_token& stop) const {
  const auto* input_file = std::get_if<fs::path>(&test.input);
  Test loaded{.origin = &test,
              .label = input_file != nullptr ? input_file->native() : test.name,
              .input = input_of(test)};
  if (const auto* file = std::get_if<fs::path>(&test.answer)) {
    loaded.answer = open_case_file(*file, problem());
  } else if (const auto* text = std::get_if<problem::InlineText>(&test.answer)) {
    loaded.answer = base::Bytes(text->text);
  } else if (problem().needs_answers()) {
    try {
      loaded.answer = answer_by_reference(loaded, stop);
    } catch (const Stopped&) {
      return loaded;
    }
  }
  return loaded;
}

}  // namespace judge::grade
