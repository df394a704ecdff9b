// judge verify PROBLEM...
#include <algorithm>

#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/cli/common_options.h"
#include "judge/report/verify_json.h"
#include "judge/report/verify_text.h"
#include "judge/verify/strengthen.h"

namespace judge::cli {
namespace {

class VerifyCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"verify",
            "check that a problem's cases, solutions and time limit are sound",
            "[PROBLEM...]",
            {"judge verify yut17825", "judge verify contest/*/ --json",
             "judge verify my_problem --mutants --strengthen"}};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return join_options(
        {{{"PROBLEM...", "PROBLEM", "ids, folders or zips (default: the current folder)", &names_},
          {"--strict", "", "count every warning as a flaw", &strict_},
          {"--mutants", "", "try the cases on copies of the reference with one mistake each",
           &mutants_},
          {"--max-mutants", "N", "how many of those to try (default: 100)", &most_mutants_},
          {"--strengthen", "", "add a first set of cases, or those that catch what passes them all",
           &strengthen_},
          {"--duration", "SECONDS", "how long each search lasts (default: 10; less for mutants)",
           &duration_},
          {"--seed", "N", "the seed of the searches and mutants (default: 1)", &seed_}},
         overrides_.options(),
         machine_.options(),
         problems_.options()});
  }

  [[nodiscard]] int run(Context& context) override {
    if ((duration_ || seed_) && !strengthen_ && !mutants_ && !most_mutants_) {
      throw base::UserError("--duration and --seed go with --strengthen or --mutants");
    }
    if (most_mutants_ == 0U) throw base::UserError("--max-mutants must be at least 1");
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
      problem::Problem problem = formats::open_problem(name, problems_.search_path());
      formats::add_verification_cases(problem);
      report = verify::verify_and_strengthen(machine, problem, overrides_.overrides(), ambition(),
                                             progress);
    } catch (const base::UserError& error) {
      if (names_.size() == 1) throw;
      report.add(verify::Check::kPackage, "", error);
    }
    if (strict_) report.make_warnings_flaws();
    return report;
  }

  [[nodiscard]] verify::Ambition ambition() const {
    constexpr std::uint64_t kUsualMutants = 100;
    return {.adds_cases = strengthen_,
            .most_mutants = most_mutants_.value_or(mutants_ ? kUsualMutants : 0),
            .duration = duration_ ? std::optional(base::from_seconds(*duration_)) : std::nullopt,
            .seed = seed_.value_or(1)};
  }

  std::vector<std::string> names_;
  bool strict_ = false;
  bool strengthen_ = false;
  bool mutants_ = false;
  std::optional<std::uint64_t> most_mutants_;
  std::optional<double> duration_;
  std::optional<std::uint64_t> seed_;
  OverrideOptions overrides_;
  MachineOptions machine_;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace judge::cli
