#include "judge/inputs/validation.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/excerpt.h"
#include "judge/base/text.h"
#include "judge/dialect/wire.h"
#include "judge/problem/subtasks.h"
#include "judge/spec/values.h"

namespace judge::inputs {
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

bool declares_invalid(const exec::Outcome& outcome) {
  return outcome.breach == exec::Breach::kNone && outcome.exit_code == kInvalidInputCode;
}

bool may_declare_invalid(const toolchain::ProblemPrograms& programs) {
  if (programs.problem().interactor) return false;
  const std::string code = std::to_string(kInvalidInputCode);
  const std::string& text = programs.reference_text();
  for (std::size_t at = 0; (at = text.find(code, at + 1)) != std::string::npos;) {
    if (!base::is_digit(text[at - 1]) && !base::is_digit(text[at + code.size()])) return true;
  }
  return false;
}

bool InputValidator::has_rules() const {
  return programs_.problem().spec || !programs_.problem().validators.empty() ||
         reference_may_refuse_;
}

spec::Validation InputValidator::validate(const base::Bytes& input, bool strict,
                                          const problem::Case* origin) {
  spec::Validation validation;
  if (const auto& spec = programs_.problem().spec)
    validation = spec::validate(*spec, input.str(), strict);
  if (validation.valid()) validation.fault = run_validators(input, origin);
  return validation;
}

std::optional<spec::Fault> InputValidator::run_validators(const base::Bytes& input,
                                                          const problem::Case* origin) {
  if (origin != nullptr) {
    if (auto fault = problem::fault_in_subtasks(programs_.problem(), *origin, input)) return fault;
  }
  for (const problem::Validator& validator : programs_.problem().validators) {
    const toolchain::Program& program = programs_.tool(validator.program, "validator");
    toolchain::Runner& runner =
        runners_
            .try_emplace(&validator, programs_.machine().level, program, toolchain::tool_limits())
            .first->second;
    if (origin != nullptr) {
      for (const std::filesystem::path& file : origin->files)
        runner.put_tree(file, file.filename());
    }
    const toolchain::Execution run = runner.run(input, arguments_for(validator, origin));
    if (run.outcome.breach != exec::Breach::kNone) {
      throw base::JudgeError(fmt::format("the validator {} failed: {}", validator.name,
                                         toolchain::describe_failure(run.outcome, run.errors)));
    }
    // A failed assertion is the usual way for a validator to refuse.
    if (run.outcome.signal == 0 && run.outcome.exit_code == validator.valid_exit_code) continue;
    const std::string words = base::join(
        base::excerpt_of_end(run.errors.empty() ? run.output : run.errors, 3).lines, "\n");
    return spec::Fault{.message = fmt::format("{} refuses it: {}", validator.name,
                                              words.empty() ? exec::describe(run.outcome) : words)};
  }
  return asks_reference_ ? ask_reference(input) : std::nullopt;
}

std::optional<spec::Fault> InputValidator::ask_reference(const base::Bytes& input,
                                                         const std::stop_token& stop) {
  if (!reference_may_refuse_) return std::nullopt;
  const problem::Problem& problem = programs_.problem();
  if (!reference_) {
    exec::Limits limits = toolchain::tool_limits();
    limits.cpu = limits.wall = std::chrono::seconds(3);
    reference_.emplace(programs_.machine().level, programs_.reference(), limits);
  }
  if (!problem.reads.empty()) reference_->put(problem.reads, input);
  const spec::Call* call = problem.call();
  const base::Bytes given =
      call == nullptr ? input
                      : base::Bytes(dialect::encode_call(
                            *call, spec::read_arguments(*call, input.str(), "the input")));
  if (!declares_invalid(reference_->run(given, {}, stop).outcome)) return std::nullopt;
  return spec::Fault{.message = kDeclaredInvalid};
}

}  // namespace judge::inputs
