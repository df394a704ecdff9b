// judge add: one more case, pasted or from files.
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/common_options.h"
#include "judge/problem/new_case.h"
#include "judge/report/error_text.h"
#include "judge/workspace/pasted_case.h"

namespace judge::cli {
namespace {

class AddCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"add",
            "add a case by pasting it",
            "[PROBLEM]",
            {"judge add", R"(printf '1 2\n---\n3\n' | judge add sum)",
             "judge add sum --input big.txt --output big-answer.txt"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {{{"PROBLEM", "PROBLEM", "a problem's id or folder (default: the current folder)",
           &problem_},
          {"--input", "FILE", "take the input from this file", &input_},
          {"--output", "FILE", "take the expected output from this file", &output_},
          {"--secret", "", "add it to the secret cases, not the samples", &secret_}},
         problems_.options()});
  }

  int run(Context& context) override {
    const problem::Problem problem = problems_.open(context, problem_);
    (void)problem::folder_for_new_cases(problem, !secret_);  // Fails before anything is pasted.
    const workspace::PastedCase pasted = workspace::tidy(problem, read_case(context, problem));
    if (problem.spec)
      report::warn_if_invalid(context.err, spec::validate(*problem.spec, pasted.input));
    const bool is_unanswered = !pasted.answer && !problem.reference && problem.needs_answers();
    const problem::AddedCase added =
        problem::add_case(problem, pasted.input, pasted.answer, !secret_,
                          is_unanswered ? problem::kUnansweredPrefix : "");
    const std::string file = added.input.lexically_normal();
    if (context.json) {
      print_json(context, {{"input", file}, {"new", added.is_new}});
    } else if (added.is_new) {
      context.out.paragraph(
          "added ",
          file + (pasted.answer   ? " and its answer"
                  : is_unanswered ? " with no answer; `judge run` will show the output"
                                  : ", which the reference will answer"),
          report::Tone::kGood);
    } else {
      context.out.paragraph("kept ", file + ", which has this input already");
    }
    return 0;
  }

 private:
  workspace::PastedCase read_case(Context& context, const problem::Problem& problem) const {
    const bool asks = input_.empty() && ::isatty(STDIN_FILENO) != 0;
    if (asks)
      context.err.line("Paste the input, then press Enter and Ctrl-D:", report::Tone::kBold);
    workspace::PastedCase pasted{.input = base::read_stream(input_.empty() ? "-" : input_)};
    if (input_.empty() && base::trim(pasted.input).empty()) {
      throw base::UserError("nothing was pasted; for an empty input, pass --input /dev/null");
    }
    if (input_.empty() && output_.empty()) pasted = workspace::split_pasted(pasted.input);
    if (!output_.empty()) pasted.answer = base::read_stream(output_);
    if (asks && !pasted.answer) {
      context.err.line(
          problem.reference
              ? "Paste the expected output, or nothing for the reference's; then Ctrl-D:"
              : "Paste the expected output, or nothing to see the solution's; then Ctrl-D:",
          report::Tone::kBold);
      const std::string answer = base::read_stream("-");
      if (!base::trim(answer).empty()) pasted.answer = answer;
    }
    return pasted;
  }

  std::string problem_;
  std::string input_;
  std::string output_;
  bool secret_ = false;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_add_command() { return std::make_unique<AddCommand>(); }

}  // namespace judge::cli
