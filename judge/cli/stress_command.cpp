// judge stress: the smallest input that breaks a solution.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/described_problem.h"
#include "judge/cli/explain_options.h"
#include "judge/cli/judging_options.h"
#include "judge/cli/stress_command_replay.h"
#include "judge/exam/derive_time_limit.h"
#include "judge/problem/new_case.h"
#include "judge/report/stress_text.h"
#include "judge/search/save.h"
#include "judge/workspace/solutions.h"

namespace judge::cli {
namespace {

base::Duration seconds_option(double seconds, std::string_view flag) {
  if (seconds >= 0 && seconds <= 1e7) return base::from_seconds(seconds);
  throw base::UserError(fmt::format("{} must be from 0 to 10000000 seconds", flag));
}

problem::ProgramFile program_option(const std::string& path, std::string_view flag) {
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored)) return {path};
  throw base::UserError(fmt::format("no such file; {} takes a program's source", flag), {path});
}

class StressCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"stress",
            "search for the smallest input that breaks a solution",
            "[[PROBLEM] SOLUTION]",
            {"judge stress yut17825 my_solution.cpp",
             "judge stress fast.cpp --against brute.cpp --spec 'n: 1..2e5; a[n]: -1e9..1e9'",
             "judge stress dart17682 my_solution.py --exhaustive"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {words_.options(),
         rival_options(),
         {{"--gen", "PROGRAM", "make inputs with this program, which is given a seed", &generator_},
          {"--seed", "N", "the same seed tries the same inputs (default: a new one)", &seed_},
          {"--iterations", "N", "stop after this many inputs", &iterations_},
          {"--duration", "SECONDS",
           "stop after this long (default: 10, unless --iterations or --exhaustive is given)",
           &duration_},
          {"--shrink-time", "SECONDS", "time for making a failure smaller (default: 5)",
           &shrink_time_},
          {"--exhaustive", "", "try every valid input, smallest first", &exhaustive_},
          {"--shard", "I/N", "with --exhaustive, do the Ith of N parts, for `judge merge`",
           &shard_},
          {"--input", "FILE", "try only this input (- for standard input)", &input_},
          {"--save", "", "add the failing input to the problem's cases", &save_},
          {"--fresh", "", "start a new process for every run", &fresh_},
          {"--no-sanitize", "", "C and C++: do not look for undefined behaviour", &no_sanitize_},
          {"--blind", "", "try plain random inputs, with no regard to the programs", &blind_}},
         explain_.options(),
         judging_.options()});
  }

  int run(Context& context) override {
    refuse_conflicts();
    const toolchain::Source source = judging_.source.source(words_.solution());
    DescribedProblem described = open_problem(context, source);
    const problem::Problem original = described.problem;
    if (save_) static_cast<void>(problem::folder_for_new_cases(original, /*sample=*/false));
    if (!against_.empty()) described.problem.reference = program_option(against_, "--against");
    workspace::adopt_brute_force(described.problem, source.path);
    const std::unique_ptr<toolchain::Machine> machine = judging_.machine.machine();
    exam::Exam exam(*machine, std::move(described.problem), judging_.overrides.overrides());
    exam::settle_time_limit(exam);
    search::Result result = search::search(exam, source, plan(context, described.narrower));
    context.err.clear_progress();
    if (result.counterexample) keep(exam, original, result);
    if (result.counterexample && generator_.empty() && input_.empty()) {
      std::ranges::copy(doubt_notes(described.narrower ? described.narrower : original.spec),
                        std::back_inserter(result.notes));
    }
    if (!context.json) report::print_stress(context.out, result);
    if (result.counterexample && !result.explanation) {
      const check::Test test{.label = "counterexample",
                             .input = base::Bytes(result.counterexample->input)};
      result.explanation = explain_.tell(context, exam, source, test, result.verdict);
    }
    if (context.json) print_json(context, search::to_json(result));
    return exam::exit_code_for(result.verdict);
  }

 private:
  std::vector<Option> rival_options() {
    return {{"--against", "FILE", "the reference solution (default: the problem's, or brute.*)",
             &against_},
            {"--spec", "SPEC",
             "the input's description, as text or a file; it may narrow a problem's", &spec_}};
  }

  void refuse_conflicts() const {
    if (!shard_.empty() && !exhaustive_) {
      throw base::UserError(
          "--shard goes with --exhaustive; to spread a random search, give each machine its own "
          "--seed");
    }
    if ((exhaustive_ ? 1 : 0) + (generator_.empty() ? 0 : 1) + (input_.empty() ? 0 : 1) > 1) {
      throw base::UserError(
          "--exhaustive, --gen and --input each choose the inputs; give only one");
    }
    if (iterations_ == 0U) throw base::UserError("--iterations must be at least 1");
  }

  DescribedProblem open_problem(Context& context, const toolchain::Source& source) const {
    const bool has_own_inputs = !generator_.empty() || !input_.empty();
    if (has_own_inputs && words_.problem().empty() && spec_.empty() && !formats::is_problem(".")) {
      return {};
    }
    return open_described(context, judging_.problems, words_.problem(), spec_, source.path,
                          !has_own_inputs);
  }

  search::SearchOptions plan(Context& context, const std::optional<spec::Spec>& narrower) const {
    search::SearchOptions plan{.spec = narrower,
                               .seed = exhaustive_ ? seed_.value_or(0) : seed_or_random(seed_),
                               .iterations = iterations_,
                               .exhaustive = exhaustive_,
                               .shard = base::parse_shard(shard_),
                               .fresh = fresh_,
                               .blind = blind_,
                               .sanitizes = !no_sanitize_,
                               .remembers = true,
                               .events = report::stress_progress(context.err)};
    if (iterations_ || exhaustive_) plan.duration.reset();
    if (duration_) plan.duration = seconds_option(*duration_, "--duration");
    if (shrink_time_) plan.shrink_time = seconds_option(*shrink_time_, "--shrink-time");
    if (!generator_.empty()) plan.generator = program_option(generator_, "--gen");
    if (!input_.empty()) plan.input = base::read_stream(input_);
    return plan;
  }

  void keep(const exam::Exam& exam, const problem::Problem& original, search::Result& result) {
    search::Counterexample& example = *result.counterexample;
    try {
      example.file = search::keep_input(exam.machine().cache, example.input);
      example.replay = replay_command(exam, result.verdict, example.file);
    } catch (const base::JudgeError& error) {
      result.notes.push_back("the input was not kept: " + base::describe(error));
    }
    if (!save_) return;
    if (result.verdict == problem::Verdict::kJudgeError) {
      result.notes.emplace_back(
          "the input was not saved, since it is not the solution that failed");
      return;
    }
    try {
      example.saved = search::save_case(original, example);
    } catch (const std::runtime_error& error) {
      // The counterexample is worth showing all the same.
      result.notes.push_back("--save failed: " + base::describe(error));
    }
  }

  std::string replay_command(const exam::Exam& exam, problem::Verdict verdict,
                             const std::filesystem::path& file) {
    // `run` would wait for a slow reference before it came to a crash or a timeout.
    const bool run_will_do = against_.empty() && spec_.empty() && !exam.problem().folder.empty() &&
                             verdict == problem::Verdict::kWrongAnswer;
    return fmt::format(
        "judge {}{} --input {}", run_will_do ? "run" : "stress",
        given_options(join_options({words_.options(), rival_options(), judging_.options()})),
        base::shell_quote(file.native()));
  }

  ProblemAndSolution words_;
  std::string against_, spec_, generator_, shard_, input_;
  std::optional<std::uint64_t> seed_, iterations_;
  std::optional<double> duration_, shrink_time_;
  bool exhaustive_ = false, save_ = false, fresh_ = false, no_sanitize_ = false, blind_ = false;
  ExplainOptions explain_;
  JudgingOptions judging_;
};

}  // namespace

std::unique_ptr<Command> make_stress_command() { return std::make_unique<StressCommand>(); }

}  // namespace judge::cli
