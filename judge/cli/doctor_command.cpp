// judge doctor: what this machine can do.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "judge/cli/command.h"
#include "judge/report/doctor_text.h"

namespace judge::cli {
namespace {

class DoctorCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {.name = "doctor",
            .summary = "check the sandbox, and run a small program in each language",
            .usage = "[LANGUAGE...]",
            .examples = {"judge doctor", "judge doctor java python"}};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"LANGUAGE", "LANGUAGE", "check only these, and fail if one is missing", &languages_},
            {"--sandbox",
             "LEVEL",
             "try the languages at this level",
             &sandbox_,
             {"full", "basic", "none"}}};
  }

  [[nodiscard]] int run(Context& context) override {
    report::Diagnosis diagnosis{.level = exec::choose_level(sandbox_),
                                .levels = toolchain::check_levels(),
                                .cores = exec::usable_cores(),
                                .cache = toolchain::Cache()};
    diagnosis.languages = toolchain::check_languages(
        languages_, diagnosis.cache, diagnosis.level,
        [&](const std::string& name) { context.err.progress("trying " + name); });
    context.err.clear_progress();
    if (context.json) {
      print_json(context, report::diagnosis_json(diagnosis));
    } else {
      report::print_diagnosis(context.out, diagnosis);
    }
    const auto any_is = [&](toolchain::Health health) {
      return std::ranges::count(diagnosis.languages, health, &toolchain::LanguageCheck::health) > 0;
    };
    if (any_is(toolchain::Health::kBroken)) return 3;
    return any_is(toolchain::Health::kMissing) && !languages_.empty() ? 2 : 0;
  }

 private:
  std::vector<std::string> languages_;
  std::string sandbox_;
};

}  // namespace

std::unique_ptr<Command> make_doctor_command() { return std::make_unique<DoctorCommand>(); }

}  // namespace judge::cli
