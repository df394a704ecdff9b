// judge verify PROBLEM...
#include <algorithm>

#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/cli/common_options.h"
#include "judge/report/verify_json.h"
#include "judge/report/verify_text.h"
#include "judge/verify/strengthen.h"
#include "judge/verify/verify.h"

namespace judge::cli {
namespace {

class VerifyCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"verify",
            "check that a problem's cases, solutions and time limit are sound",
            "[PROBLEM...]",
            {"judge verify yut17825", "judge verify contest/*/ --json",
             "judge verify my_problem --strengthen"}};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return join_options(
        {{{"PROBLEM...", "PROBLEM", "ids, folders or zips (default: the current folder)", &names_},
          {"--strict", "", "count every warning as a flaw", &strict_},
          {"--strengthen", "", "add a case for each wrong solution that passes them all",
           &strengthen_},
          {"--duration", "SECONDS", "how long to search for each such case (default: 10)",
           &duration_},
          {"--seed", "N", "the seed of that search (default: 1)", &seed_}},
         overrides_.options(),
         machine_.options(),
         problems_.options()});
  }

  [[nodiscard]] int run(Context& context) override {
    if ((duration_ || seed_) && !strengthen_) {
      throw base::UserError("--duration and --seed go with --strengthen");
    }
    if (duration_ && !(*duration_ > 0 && *duration_ <= 1e6)) {
      throw base::UserError("--duration must be above 0 and at most 1000000 seconds");
    }
    if (names_.empty()) names_.emplace_back(".");
    const auto machine = machine_.machine();
    base::Json documents = base::Json::array();
    int exit_code = 0;
    for (const std::string& name : names_) {
      const verify::Report report = report_on(context, *machine, name);
      context.err.clear_progress();
      exit_code = std::max(exit_code, report.exit_code());
      if (context.json) {
        documents.push_back(report::verification_to_json(report));
        continue;
      }
      if (&name != &names_.front()) context.out.line();
      report::print_verification(context.out, report);
    }
    if (context.json) print_json(context, {{"sound", exit_code == 0}, {"problems", documents}});
    return exit_code;
  }

 private:
  // Among several problems, one that cannot be opened does not keep the others from their turn.
  verify::Report report_on(Context& context, toolchain::Machine& machine,
                           const std::string& name) const {
    const verify::Progress progress = [&](const std::string& activity) {
      context.err.progress(name + ": " + activity);
    };
    verify::Report report{.problem = name};
    try {
      exam::Exam exam = open_exam(machine, name);
      report = verify::verify_problem(exam, progress);
      if (strengthen_) {
        const verify::Report outcome = verify::strengthen(exam, report, search_plan(), progress);
        if (!outcome.added.empty()) {
          exam::Exam stronger = open_exam(machine, name);
          report = verify::verify_problem(stronger, progress);
        }
        report.added = outcome.added;
        report.findings.insert(report.findings.end(), outcome.findings.begin(),
                               outcome.findings.end());
      }
    } catch (const base::UserError& error) {
      if (names_.size() == 1) throw;
      report.add(verify::Check::kPackage, "", error);
    }
    if (strict_) report.make_warnings_flaws();
    return report;
  }

  [[nodiscard]] exam::Exam open_exam(toolchain::Machine& machine, const std::string& name) const {
    problem::Problem problem = formats::open_problem(name, problems_.search_path());
    formats::add_verification_cases(problem);
    return {machine, std::move(problem), overrides_.overrides()};
  }

  [[nodiscard]] search::SearchOptions search_plan() const {
    search::SearchOptions plan;
    if (seed_) plan.seed = *seed_;
    if (duration_) plan.duration = base::from_seconds(*duration_);
    return plan;
  }

  std::vector<std::string> names_;
  bool strict_ = false;
  bool strengthen_ = false;
  std::optional<double> duration_;
  std::optional<std::uint64_t> seed_;
  OverrideOptions overrides_;
  MachineOptions machine_;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace judge::cli
