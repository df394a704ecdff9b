// Holds an array or a word to the rules that are its own.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/spec/analysis/state.h"

namespace judge::spec {

struct Flaw {
  std::optional<std::size_t> index;  // Of the element, unless it is about the whole.
  std::string complaint;             // "is outside 1..9"
  Offset at = 0;                     // Of the rule.
};

[[nodiscard]] std::optional<Flaw> find_flaw(State& state, const Field& field);

// "1..n (here 1..5)"
[[nodiscard]] std::string describe_range(const Field& field, Range range);

}  // namespace judge::spec
