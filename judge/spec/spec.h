// A parsed `io.spec`: the one description of a problem's input.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "judge/spec/call.h"

namespace judge::spec {

struct Syntax;

// Immutable, cheap to copy, and usable from any thread.
class Spec {
 public:
  // Throws UserError with the line and column of the mistake. `file` names the text in errors.
  [[nodiscard]] static Spec parse(std::string_view text, const std::string& file);

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const std::optional<Call>& call() const;
  // False when a `call` has arguments that the spec does not describe.
  [[nodiscard]] bool can_generate() const;

  // The same, but steering clear of choices such as n = 0 in `n: 0..9; p[n]: 1..n`. Stored
  // recipes and `gen` draw from this one, as a seed must keep giving the same case.
  [[nodiscard]] Spec without_empty_ranges() const;

  [[nodiscard]] const Syntax& syntax() const { return *syntax_; }

 private:
  std::shared_ptr<const Syntax> syntax_;
};

}  // namespace judge::spec
