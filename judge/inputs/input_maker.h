// Makes and checks a problem's inputs one by one, outside any search.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/inputs/generators.h"
#include "judge/inputs/validation.h"

namespace judge::inputs {

// Use it from one thread at a time.
class InputMaker {
 public:
  // `spec` stands in for the problem's spec or generator.
  InputMaker(const toolchain::ProblemPrograms& programs, const std::optional<spec::Spec>& spec,
             std::optional<spec::Size> size, spec::Look look = {});

  // An input that the problem's validators accept. Throws UserError if none is found.
  [[nodiscard]] base::Bytes make(std::uint64_t seed);
  // The sizes of the last input that had to be lowered.
  [[nodiscard]] const std::vector<spec::Shortfall>& shortfalls() const { return shortfalls_; }

 private:
  const problem::Problem& problem_;
  const bool narrowed_;
  std::optional<spec::Spec> spec_;
  spec::Size size_;
  spec::Look look_;
  Generators generators_;
  InputValidator validator_;
  std::vector<spec::Shortfall> shortfalls_;
};

struct CheckedInput {
  std::string name;  // Its file, or else its case.
  spec::Validation validation;
};

// Checks `files`, or if there are none the problem's cases. Throws UserError if there is nothing to
// check, or nothing to check it by.
[[nodiscard]] std::vector<CheckedInput> check_inputs(const toolchain::ProblemPrograms& programs,
                                                     const std::vector<std::string>& files,
                                                     bool strict);

// `narrower` with the problem's `call`, which it may have left out.
[[nodiscard]] spec::Spec with_call_of(const problem::Problem& problem, const spec::Spec& narrower);

}  // namespace judge::inputs
