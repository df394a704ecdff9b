// Looks ahead at the rules that a choice must leave room for.
#pragma once

#include <optional>
#include <vector>

#include "judge/spec/random.h"
#include "judge/spec/state.h"

namespace judge::spec {

// What the next term of a total may add, so that the terms after it can still meet its condition.
// With `fair`, it also leaves each of them an equal share.
[[nodiscard]] Interval allowance(const State& state, const Total& total, bool fair);

// The first value from `start` to `end`, up or down, that no rule is known to exclude.
[[nodiscard]] std::optional<Int> first_viable(const State& state, const Field& field, Int start,
                                              Int end, bool fair);

// Changes elements until the array's sums and counts are as its conditions want, if it can.
void meet_totals(Random& random, const State& state, const Field& field, bool fair, Value& value);

}  // namespace judge::spec
