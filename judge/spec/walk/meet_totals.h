// Changes an array or a word until its sums and counts are as its conditions want, if it can.
#pragma once

#include <vector>

#include "judge/spec/analysis/state.h"
#include "judge/spec/walk/random.h"

namespace judge::spec {

// Changes the numbers, which for words are the lengths that they are to have.
void meet_totals(Random& random, State& state, const Field& field, bool fair);

// Changes the words' characters, each within the class that `classes` has for it in turn.
void meet_letter_counts(Random& random, State& state, const Field& field, bool fair,
                        const std::vector<const Pattern*>& classes);

}  // namespace judge::spec
