// judge scale: will a solution be fast enough?
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/described_problem.h"
#include "judge/cli/explain_options.h"
#include "judge/cli/judging_options.h"
#include "judge/grade/result_json.h"
#include "judge/report/scale_json.h"
#include "judge/report/scale_svg.h"
#include "judge/report/scale_text.h"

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
    const lang::Source source = judging_.source.source(words_.solution());
    refuse_to_overwrite();
    DescribedProblem described =
        open_described(context, judging_.search, words_.problem(), spec_, source.path);
    const std::optional<spec::Spec> spec =
        described.narrower ? described.narrower : described.problem.spec;
    if (!spec) {
      throw base::UserError(
          "this problem has no io.spec to make inputs from; add one, or pass one as in "
          "--spec 'n: 1..2e5; a[n]: 1..1e9'",
          {described.problem.folder});
    }
    const std::unique_ptr<grade::Machine> machine = judging_.machine.machine();
    const grade::Exam exam(*machine, std::move(described.problem), judging_.overrides.overrides());
    const stress::Growth growth = stress::measure_growth(
        exam, *spec, source, [&](std::string_view activity) { context.err.progress(activity); });
    context.err.clear_progress();
    if (!context.json) report::print_growth(context.out, growth);
    if (!svg_.empty()) base::write_file(svg_, report::growth_svg(growth));
    base::Json json = report::growth_to_json(growth);
    if (growth.breakdown) {
      if (const auto cause =
              explain_.tell(context, exam, source, growth.breakdown->test, growth.verdict)) {
        json["explanation"] = grade::explanation_to_json(*cause);
      }
    }
    if (context.json) print_json(context, json);
    return grade::exit_code_for(growth.verdict);
  }

 private:
  // As in `--svg a.cpp b.cpp`, where the picture's name was forgotten.
  void refuse_to_overwrite() const {
    std::error_code ignored;
    if (svg_.empty() || !std::filesystem::exists(svg_, ignored)) return;
    if (std::filesystem::is_regular_file(svg_, ignored)) {
      const base::Bytes old = base::Bytes::open(svg_);
      if (old.empty() || base::to_lower(svg_).ends_with(".svg") || old.substr(0, 4) == "<svg")
        return;
    }
    throw base::UserError("--svg would replace this, which is no picture; name a .svg file",
                          {svg_});
  }

  ProblemAndSolution words_;
  std::string spec_;
  std::string svg_;
  ExplainOptions explain_;
  JudgingOptions judging_;
};

}  // namespace

std::unique_ptr<Command> make_scale_command() { return std::make_unique<ScaleCommand>(); }

}  // namespace judge::cli
