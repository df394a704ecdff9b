// A parsed `io.spec`: the one description of a problem's input.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "judge/spec/call.h"

namespace judge::spec {

struct Model;

// Immutable, cheap to copy, and usable from any thread.
class Spec {
 public:
  // Throws UserError with the line and column of the mistake. `file` names the text in errors.
  [[nodiscard]] static Spec parse(std::string_view text, const std::string& file);

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const std::optional<Call>& call() const;
  // False when a `call` has arguments that the spec does not describe.
  [[nodiscard]] bool can_generate() const;

  // Throws UserError, with a caret at the first such argument, unless can_generate().
  void require_generable() const;

  // For this module only.
  [[nodiscard]] const Model& model() const { return *model_; }

 private:
  std::shared_ptr<const Model> model_;
};

}  // namespace judge::spec
