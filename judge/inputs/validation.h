// Checks inputs against everything a problem has for that: its spec, validators and reference.
#pragma once

#include <map>

#include "judge/spec/validate.h"
#include "judge/toolchain/problem_programs.h"
#include "judge/toolchain/runner.h"

namespace judge::inputs {

// A reference that exits with this code declares its input invalid.
inline constexpr int kInvalidInputCode = 77;
inline constexpr const char* kDeclaredInvalid = "the reference declares it invalid (exit code 77)";

[[nodiscard]] bool declares_invalid(const exec::Outcome& outcome);
// Whether that code is in the reference's source. Others are not run just to be asked.
[[nodiscard]] bool may_declare_invalid(const toolchain::ProblemPrograms& programs);

// Holds the sandboxes of the validators. Use it from one thread at a time.
class InputValidator {
 public:
  // A caller that runs the reference anyway has no need for validate() to.
  explicit InputValidator(const toolchain::ProblemPrograms& programs, bool asks_reference = true)
      : programs_(programs),
        reference_may_refuse_(may_declare_invalid(programs)),
        asks_reference_(asks_reference) {}

  // False if the problem has nothing to check an input by, so that anything would pass.
  [[nodiscard]] bool has_rules() const;

  // `origin`, if given, supplies that case's subtasks and arguments. Throws JudgeError if a
  // validator does not compile or passes its limits.
  [[nodiscard]] spec::Validation validate(const base::Bytes& input, bool strict = false,
                                          const problem::Case* origin = nullptr);
  // All but the problem's own spec.
  [[nodiscard]] std::optional<spec::Fault> run_validators(const base::Bytes& input,
                                                          const problem::Case* origin = nullptr);
  // The reference alone. One that takes more than a few seconds raises no objection.
  [[nodiscard]] std::optional<spec::Fault> ask_reference(const base::Bytes& input,
                                                         const std::stop_token& stop = {});

 private:
  const toolchain::ProblemPrograms& programs_;
  const bool reference_may_refuse_;
  const bool asks_reference_;
  std::optional<toolchain::Runner> reference_;
  std::map<const problem::Validator*, toolchain::Runner> runners_;
};

}  // namespace judge::inputs
