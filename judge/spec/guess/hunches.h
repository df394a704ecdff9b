// Single numbers of the kinds that bugs wait for.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/spec/guess.h"
#include "judge/spec/walk/random.h"

namespace judge::spec {

// For one input. Each uses only some kinds of number, so that those come often enough to meet.
class Hunches {
 public:
  Hunches(Random& random, const Constants& constants);

  // A real is held as a multiple of `unit`, and is often a whole number.
  [[nodiscard]] Int draw(Range range, Int unit = 1);
  // One that follows from the numbers that were remembered: equal, a multiple, a sum.
  [[nodiscard]] Wide related();
  void remember(Int number);

 private:
  enum class Kind : std::uint8_t { kLeaning, kUniform, kConstant, kNotable, kRelated };

  Wide of_kind(Kind kind, Range range);
  Wide notable(Range range);
  Int nudge();

  Random& random_;
  const Constants& constants_;
  std::vector<Kind> kinds_;
  std::vector<Int> remembered_;
};

template <typename List>
[[nodiscard]] auto& any_of(Random& random, List& list) {
  return list[random.below(list.size())];
}

}  // namespace judge::spec
