// judge validate: do inputs keep to the spec?
#include <nlohmann/json.hpp>

#include "judge/cli/common_options.h"
#include "judge/report/validate_text.h"

namespace judge::cli {
namespace {

class ValidateCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {"validate",
            "check input files, or a problem's cases, against the spec",
            "[PROBLEM] [FILE...]",
            {"judge validate yut17825", "echo 3 | judge validate --spec 'n: 1..100' -"}};
  }

  std::vector<Option> options() override {
    return join_options(
        {{{"[PROBLEM] [FILE...]", "PROBLEM",
           "a problem (default: the current folder), and inputs (default: its cases)", &words_},
          {"--spec", "SPEC", "check the files against this text or file, with no problem", &spec_},
          {"--strict", "", "also refuse CRLF, a BOM and stray whitespace", &strict_},
          {"--include", "DIR", "a further folder of headers for validators",
           &overrides_.include_folders}},
         machine_.options(),
         problems_.options()});
  }

  int run(Context& context) override {
    problem::Problem problem = take_problem(context);
    const std::unique_ptr<toolchain::Machine> machine =
        machine_.machine(/*runs_programs=*/spec_.empty());
    const toolchain::ProblemPrograms programs(*machine, std::move(problem),
                                              overrides_.overrides().include_folders);
    const std::vector<inputs::CheckedInput> inputs =
        inputs::check_inputs(programs, words_, strict_);
    if (context.json) {
      print_json(context, report::validation_to_json(inputs));
    } else {
      report::print_validation(context.out, inputs);
    }
    return report::count_invalid(inputs) == 0 ? 0 : 1;
  }

 private:
  // Leaves only the files in `words_`.
  problem::Problem take_problem(Context& context) {
    if (!spec_.empty()) return {.spec = read_spec_option(spec_)};
    std::error_code ignored;
    const auto is_input = [&](const std::string& word) {
      return word == "-" ||
             (std::filesystem::exists(word, ignored) &&
              !std::filesystem::is_directory(word, ignored) && !formats::is_problem(word));
    };
    if (words_.empty() || is_input(words_.front())) return problems_.open(context, "");
    const std::string name = words_.front();
    words_.erase(words_.begin());
    return problems_.open(context, name);
  }

  std::vector<std::string> words_;
  std::string spec_;
  bool strict_ = false;
  OverrideOptions overrides_;
  MachineOptions machine_;
  ProblemOptions problems_;
};

}  // namespace

std::unique_ptr<Command> make_validate_command() { return std::make_unique<ValidateCommand>(); }

}  // namespace judge::cli
