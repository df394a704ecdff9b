// Follows `#if` and its kin through a source.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "judge/dialect/tokens.h"

namespace judge::dialect {

class Branches {
 public:
  using Macros = std::map<std::string_view, double>;

  Branches(const Lexis& lexis, Branching branching) : lexis_(lexis), branching_(branching) {}

  // Whether the text after the directives so far is kept.
  [[nodiscard]] bool active() const { return open_.empty() || open_.back() == State::kTaking; }
  void follow(const Token& directive);

 private:
  enum class State : std::uint8_t { kWaiting, kTaking, kDone };

  [[nodiscard]] State state_for(Tokens words) const;

  const Lexis& lexis_;
  Branching branching_;
  std::vector<State> open_;
  Macros macros_;
};

}  // namespace judge::dialect
