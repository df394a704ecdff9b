// Looks ahead at the rules that a choice must leave room for.
#pragma once

#include <optional>
#include <span>
#include <utility>

#include "judge/spec/analysis/estimate.h"

namespace judge::spec {

// Judges values for one field: a scalar, a word's length or an array's element. It refuses only
// what is sure to break a rule, and the walker has the last word.
class Lookahead {
 public:
  // With `fair`, a row leaves each later row an equal share of a total.
  Lookahead(const State& state, const Field& field, bool fair = false);

  // For planning a value before its row has begun.
  void forget_row();
  // Also leaves room for later fields to be at least this high.
  void keep_room(std::span<const std::pair<Id, Int>> floors) { outlook_.floors = floors; }

  [[nodiscard]] bool may_suit(Interval candidates);
  [[nodiscard]] bool allows(Int value);
  // The first value that is allowed from `start` to `end`, up or down.
  [[nodiscard]] std::optional<Int> first(Int start, Int end);
  // The nearest below the wish, or else above it.
  [[nodiscard]] std::optional<Int> nearest(Int wish, Range range);

  // Whether a search has run too long, and so gave a value that it had not judged.
  [[nodiscard]] bool gave_up() const { return gave_up_; }

  // What the field's row, or the array itself, may add to one of its totals. The array's totals
  // before `tallied` are settled.
  [[nodiscard]] Interval allowance(Id total, Id tallied = 0) const;

 private:
  [[nodiscard]] Interval added_by(Id total) const;
  std::optional<Int> search(Int start, Int end, int& steps_left);

  const State& state_;
  const Field& field_;
  const FieldFacts& facts_;
  Outlook outlook_;
  bool fair_;
  bool gave_up_ = false;
};

}  // namespace judge::spec
