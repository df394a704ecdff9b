// judge scale: will a solution be fast enough?
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/described_problem.h"
#include "judge/cli/explain_options.h"
#include "judge/cli/judging_options.h"
#include "judge/cli/report_file.h"
#include "judge/exam/derive_time_limit.h"
#include "judge/exam/result_json.h"
#include "judge/report/scale_json.h"
#include "judge/report/scale_svg.h"
#include "judge/report/scale_text.h"
#include "judge/scale/measure.h"

namespace judge::cli {
namespace {

class ScaleCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"scale",
            "measure how a solution's time grows, and predict it at the limits",
            "[PROBLEM] SOLUTION",
            {"judge scale common2540 my_solution.cpp",
             "judge scale a.py --spec 'n: 1..2e5; a[n]: 1..1e9' --svg growth.svg"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {words_.options(),
         {{"--spec", "TEXT|FILE", "the input's description, in place of the problem's", &spec_},
          {"--svg", "FILE", "also draw the plots in this file", &svg_}},
         explain_.options(),
         judging_.options()});
  }

  int run(Context& context) override {
    const toolchain::Source source = judging_.source.source(words_.solution());
    DescribedProblem described =
        open_described(context, judging_.problems, words_.problem(), spec_, source.path);
    if (!svg_.empty()) {
      check_report_file(svg_, {"--svg", ".svg", "<svg"}, {source.path, described.problem.folder});
    }
    const std::optional<spec::Spec> spec =
        described.narrower ? described.narrower : described.problem.spec;
    if (!spec) {
      throw base::UserError(
          "this problem has no io.spec to make inputs from; add one, or pass one as in "
          "--spec 'n: 1..2e5; a[n]: 1..1e9'",
          {described.problem.folder});
    }
    const std::unique_ptr<toolchain::Machine> machine = judging_.machine.machine();
    exam::Exam exam(*machine, std::move(described.problem), judging_.overrides.overrides());
    exam::settle_time_limit(exam);
    const scale::Growth growth = scale::measure_growth(
        exam, *spec, source, [&](std::string_view activity) { context.err.progress(activity); });
    context.err.clear_progress();
    if (!context.json) report::print_growth(context.out, growth);
    if (!svg_.empty()) base::write_file(svg_, report::growth_svg(growth));
    base::Json json = report::growth_to_json(growth);
    if (growth.failed_run) {
      for (const std::string& note : doubt_notes(spec)) context.err.paragraph("note: ", note);
      if (const auto cause =
              explain_.tell(context, exam, source, growth.failed_run->test, growth.verdict)) {
        json["explanation"] = exam::explanation_to_json(*cause);
      }
    } else if (!doubt_notes(spec).empty()) {
      context.err.paragraph("note: ",
                            "the spec is a draft, so its limits may not be the problem's");
    }
    if (context.json) print_json(context, json);
    return exam::exit_code_for(growth.verdict);
  }

 private:
  ProblemAndSolution words_;
  std::string spec_;
  std::string svg_;
  ExplainOptions explain_;
  JudgingOptions judging_;
};

}  // namespace

std::unique_ptr<Command> make_scale_command() { return std::make_unique<ScaleCommand>(); }

}  // namespace judge::cli
