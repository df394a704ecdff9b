// judge run: one solution's verdict.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/cli/case_selection.h"
#include "judge/cli/common_options.h"
#include "judge/grade/result_json.h"
#include "judge/grade/validation.h"
#include "judge/report/run_text.h"

namespace judge::cli {
namespace {

class RunCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"run",
            "judge a solution on a problem's cases",
            "[PROBLEM] SOLUTION",
            {"judge run yut17825 my_solution.cpp",
             "echo 1 2 3 4 5 1 2 3 4 5 | judge run yut17825 my_solution.cpp --input -"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {words_.options(),
         selection_.options(),
         {{"--input", "FILE", "run this one input (- for standard input) against the reference",
           &input_}},
         source_.options(),
         overrides_.options(),
         machine_.options(),
         search_.options()});
  }

  int run(Context& context) override {
    if (!input_.empty() && (selection_.samples || !selection_.names.empty())) {
      throw base::UserError("--input runs no cases, so it cannot go with --samples or --case");
    }
    const lang::Source source = source_.source(words_.solution());
    problem::Problem problem = search_.open(context, words_.problem(), source.path);
    const std::unique_ptr<grade::Machine> machine = machine_.machine();
    const grade::Exam exam(*machine, std::move(problem), overrides_.overrides());
    const grade::RunResult result =
        input_.empty() ? run_cases(context, exam, source) : run_input(context, exam, source);
    if (context.json) {
      print_json(context, grade::result_to_json(result));
    } else {
      report::print_run(context.out, result);
    }
    return grade::exit_code_for(result);
  }

 private:
  grade::RunResult run_cases(Context& context, const grade::Exam& exam,
                             const lang::Source& source) {
    grade::Plan plan = selection_.plan(exam.problem());
    plan.events = report::run_progress(context.err);
    return grade::judge_solution(exam, source, plan);
  }

  grade::RunResult run_input(Context& context, const grade::Exam& exam,
                             const lang::Source& source) {
    const std::string text = base::read_stream(input_);
    const spec::Validation validation = grade::InputValidator(exam).validate(base::Bytes(text));
    if (const auto& fault = validation.fault) {
      context.err.paragraph(
          "warning: ",
          fmt::format("the input is outside the spec, so the verdict may mean little: {}{}",
                      fault->line != 0 ? fmt::format("line {}: ", fault->line) : "",
                      fault->message),
          report::Tone::kWarning);
    }
    const problem::Case test{.name = "input", .sample = true, .input = problem::InlineText{text}};
    return grade::judge_input(exam, source, test, report::run_progress(context.err));
  }

  ProblemAndSolution words_;
  CaseSelection selection_;
  std::string input_;
  SourceOptions source_;
  OverrideOptions overrides_;
  MachineOptions machine_;
  SearchOptions search_;
};

}  // namespace

std::unique_ptr<Command> make_run_command() { return std::make_unique<RunCommand>(); }

}  // namespace judge::cli
