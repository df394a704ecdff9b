// Checks inputs against everything a problem has for that: its spec and its validator programs.
#pragma once

#include <map>

#include "judge/grade/exam.h"
#include "judge/grade/runner.h"
#include "judge/spec/validate.h"

namespace judge::grade {

// Holds the sandboxes of the validators. Use it from one thread at a time.
class InputValidator {
 public:
  explicit InputValidator(const Exam& exam) : exam_(exam) {}

  // False if the problem has neither a spec nor a validator, so that anything would pass.
  [[nodiscard]] bool has_rules() const;

  // `origin`, if given, supplies that case's arguments for the validators. Throws JudgeError if a
  // validator does not compile or passes its limits.
  [[nodiscard]] spec::Validation validate(const base::Bytes& input, bool strict = false,
                                          const problem::Case* origin = nullptr);
  // The validator programs alone.
  [[nodiscard]] std::optional<spec::Fault> run_validators(const base::Bytes& input,
                                                          const problem::Case* origin = nullptr);

 private:
  const Exam& exam_;
  std::map<const problem::Validator*, Runner> runners_;
};

}  // namespace judge::grade
