// judge run: one solution's verdict.
#include <unistd.h>

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/case_selection.h"
#include "judge/cli/explain_options.h"
#include "judge/cli/judging_options.h"
#include "judge/cli/watch_loop.h"
#include "judge/exam/derive_time_limit.h"
#include "judge/exam/result_json.h"
#include "judge/inputs/validation.h"
#include "judge/report/error_text.h"
#include "judge/report/run_text.h"
#include "judge/workspace/solutions.h"

namespace judge::cli {
namespace {

class RunCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"run",
            "judge a solution on a problem's cases",
            "[[PROBLEM] SOLUTION]",
            {"judge run yut17825 my_solution.cpp",
             "echo 1 2 3 4 5 1 2 3 4 5 | judge run yut17825 my_solution.cpp --input -"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {words_.options(),
         selection_.options(),
         {{"--input", "FILE", "run this one input (- for standard input) against the reference",
           &input_},
          {"--watch", "", "judge again on every save, failed cases first", &watch_}},
         explain_.options(),
         explain_.sanitize_option(),
         judging_.options()});
  }

  int run(Context& context) override {
    if (!input_.empty() && (selection_.samples || !selection_.names.empty() || watch_)) {
      throw base::UserError(
          "--input runs no cases, so it cannot go with --samples, --case or --watch");
    }
    toolchain::Source source = judging_.source.source(words_.solution());
    exam::Overrides overrides = judging_.overrides.overrides();
    const auto open_problem = [&] {
      problem::Problem opened = judging_.problems.open(context, words_.problem(), source.path);
      const auto is_answered = [&](const problem::Case& test) { return opened.can_answer(test); };
      if (!input_.empty() || !std::ranges::all_of(opened.cases, is_answered)) {
        workspace::adopt_brute_force(opened, source.path);
      }
      return opened;
    };
    problem::Problem problem = open_problem();
    explain_.prepare(context, problem, source, overrides);
    const std::unique_ptr<toolchain::Machine> machine = judging_.machine.machine();
    if (!watch_) {
      exam::Exam exam(*machine, std::move(problem), overrides);
      exam::settle_time_limit(exam);
      return exam::exit_code_for(input_.empty() ? run_cases(context, exam, source)
                                                : run_input(context, exam, source));
    }
    watch_loop(
        context,
        [&] {
          // The last save may have named further files, such as a checker.
          try {
            problem = judging_.problems.read(words_.problem(), source.path);
          } catch (const std::runtime_error&) {
            // The round will say what is wrong, and the files known so far are still watched.
          }
          return workspace::Watch(problem, source, overrides.include_folders);
        },
        [&](const std::stop_token& outdated) {
          problem = open_problem();
          exam::Exam exam(*machine, problem, overrides);
          exam::settle_time_limit(exam);
          exam::RunResult result = run_cases(context, exam, source, outdated);
          if (result.first_failure() != nullptr || result.verdict == problem::Verdict::kAccepted) {
            last_ = std::move(result);
          }
        });
  }

 private:
  exam::RunResult run_cases(Context& context, const exam::Exam& exam,
                            const toolchain::Source& source,
                            const std::stop_token& stop = {}) const {
    exam::RunOptions plan = selection_.plan(exam.problem());
    workspace::put_failures_first(exam.problem(), last_, plan);
    plan.events = report::run_progress(context.err);
    const std::vector<problem::Case> unanswered = workspace::take_unanswered(exam.problem(), plan);
    const bool has_answers = unanswered.empty() || !plan.cases->empty();
    exam::RunResult result =
        has_answers ? exam::judge_solution(exam, source, plan, stop) : exam::RunResult();
    for (const problem::Case& test : unanswered) {
      if (stop.stop_requested() || result.verdict == problem::Verdict::kCompileError) break;
      add_unanswered(context, exam::judge_input(exam, source, test, plan.events), result);
    }
    if (stop.stop_requested()) return {};
    present(context, exam, source, result, nullptr, stop);
    return result;
  }

  // Such a case can fail, but not pass.
  static void add_unanswered(Context& context, exam::RunResult own, exam::RunResult& result) {
    if (result.cases.empty() || own.cases.empty()) {
      result = std::move(own);
    } else {
      if (own.first_failure() != nullptr && result.first_failure() == nullptr) {
        result.verdict = own.verdict;
        result.message = own.message;
        result.score.reset();
      }
      result.cases.push_back(own.cases.front());
    }
    if (context.json || result.cases.empty() ||
        result.cases.back().verdict != problem::Verdict::kSkipped)
      return;
    context.out.line(result.cases.back().name + " has no answer to compare with",
                     report::Tone::kBold);
    report::print_evidence(context.out, std::exchange(result.cases.back().evidence, {}));
    context.out.line();
  }

  exam::RunResult run_input(Context& context, const exam::Exam& exam,
                            const toolchain::Source& source) const {
    if (input_ == "-" && ::isatty(STDIN_FILENO) != 0) {
      context.err.line("Paste the input, then press Enter and Ctrl-D:", report::Tone::kBold);
    }
    const std::string text = base::read_stream(input_);
    report::warn_if_invalid(context.err, inputs::InputValidator(exam).validate(base::Bytes(text)));
    const problem::Case test{.name = "input", .sample = true, .input = problem::InlineText{text}};
    exam::RunResult result =
        exam::judge_input(exam, source, test, report::run_progress(context.err));
    present(context, exam, source, result, &test, {});
    return result;
  }

  // The verdict is on the screen before the slower search for its cause begins.
  void present(Context& context, const exam::Exam& exam, const toolchain::Source& source,
               exam::RunResult& result, const problem::Case* given,
               const std::stop_token& stop) const {
    const exam::CaseResult* failure = result.first_failure();
    for (exam::CaseResult& test : result.cases) {
      if (&test == failure && test.cpu > result.time_limit) {
        test.evidence.hints.push_back(scale_hint());
      }
    }
    explain_.name_findings(context, exam, source, result, given, stop);
    if (!context.json) report::print_run(context.out, result);
    result.explanation = explain_.tell(context, exam, source, result, given, stop);
    if (context.json) print_json(context, exam::result_to_json(result));
  }

  [[nodiscard]] std::string scale_hint() const {
    std::string command = "judge scale";
    for (const std::string& word : words_.words) command += " " + base::shell_quote(word);
    return "see how its time grows with the input: " + command;
  }

  ProblemAndSolution words_;
  CaseSelection selection_;
  std::string input_;
  bool watch_ = false;
  ExplainOptions explain_;
  JudgingOptions judging_;
  exam::RunResult last_;  // Of the last round of --watch that ran cases.
};

}  // namespace

std::unique_ptr<Command> make_run_command() { return std::make_unique<RunCommand>(); }

}  // namespace judge::cli
