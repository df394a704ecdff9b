// Checks inputs and answers against a spec.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/spec.h"

namespace judge::spec {

struct Fault {
  std::size_t line = 0;  // In the checked text, from 1; 0 if unknown.
  std::string variable;  // "a[3]"; empty if the fault is not in one value.
  std::string message;   // Names the variable and the rule: "a[3] = 7 is outside 1..5".
};

struct Validation {
  std::optional<Fault> fault;      // The first one.
  std::vector<std::string> notes;  // What only a strict check refuses: "has CRLF line ends".

  [[nodiscard]] bool valid() const { return !fault; }
};

// With a `call`, `input` holds the arguments in any form that read_arguments() takes. A strict
// check turns the first note into a fault. Throws UserError only for a mistake in the spec, such
// as a bound that divides by zero.
[[nodiscard]] Validation validate(const Spec& spec, std::string_view input, bool strict = false);

// Checks `answer` against the `output` block, whose bounds may use the input's names, and against
// the type that a `call` returns. Valid if the spec has neither, or if `input` itself is invalid.
[[nodiscard]] Validation validate_answer(const Spec& spec, std::string_view input,
                                         std::string_view answer);

// Which of the spec's bounds some input reaches.
class Coverage {
 public:
  explicit Coverage(Spec spec);

  // Does what validate() does, and counts the input if it is valid. For one thread at a time.
  Validation add(std::string_view input);
  void merge(const Coverage& other);

  // The bounds that no input reached, in the spec's order: "n = 2e5", "sum(n) = 2e5".
  [[nodiscard]] std::vector<std::string> unreached() const;

 private:
  Spec spec_;
  std::vector<std::uint8_t> reached_;
};

}  // namespace judge::spec
