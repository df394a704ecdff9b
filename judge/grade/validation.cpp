#include "judge/grade/validation.h"

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/grade/excerpt.h"
#include "judge/grade/run_verdict.h"

namespace judge::grade {
namespace {

std::vector<std::string> arguments_for(const problem::Validator& validator,
                                       const problem::Case* origin) {
  std::vector<std::string> arguments = validator.arguments;
  if (origin == nullptr) return arguments;
  for (const auto& [name, more] : origin->validator_arguments) {
    if (name.empty() || name == validator.name) {
      arguments.insert(arguments.end(), more.begin(), more.end());
    }
  }
  return arguments;
}

}  // namespace

bool InputValidator::has_rules() const {
  return exam_.problem().spec || !exam_.problem().validators.empty();
}

spec::Validation InputValidator::validate(const base::Bytes& input, bool strict,
                                          const problem::Case* origin) {
  spec::Validation validation;
  if (const auto& spec = exam_.problem().spec)
    validation = spec::validate(*spec, input.str(), strict);
  if (validation.valid()) validation.fault = run_validators(input, origin);
  return validation;
}

std::optional<spec::Fault> InputValidator::run_validators(const base::Bytes& input,
                                                          const problem::Case* origin) {
  for (const problem::Validator& validator : exam_.problem().validators) {
    const lang::Program& program = exam_.tool(validator.program, "validator");
    Runner& runner = runners_.try_emplace(&validator, exam_.machine().level, program, tool_limits())
                         .first->second;
    const Execution run = runner.run(input, arguments_for(validator, origin));
    if (run.outcome.breach != exec::Breach::kNone) {
      throw base::JudgeError(fmt::format("the validator {} failed: {}", validator.name,
                                         describe_failure(run.outcome, run.errors)));
    }
    // A failed assertion is the usual way for a validator to refuse.
    if (run.outcome.signal == 0 && run.outcome.exit_code == validator.valid_exit_code) continue;
    const std::string words =
        base::join(excerpt_of_end(run.errors.empty() ? run.output : run.errors, 3).lines, "\n");
    return spec::Fault{.message = fmt::format("{} refuses it: {}", validator.name,
                                              words.empty() ? exec::describe(run.outcome) : words)};
  }
  return std::nullopt;
}

}  // namespace judge::grade
