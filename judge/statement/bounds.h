// Puts a page's comparisons into a sketch, as bounds where they can be and else as rules.
#pragma once

#include <vector>

#include "judge/statement/facts.h"
#include "judge/statement/trial.h"

namespace judge::statement {

// Returns, for each of the facts, whether all its relations are now in the sketch.
[[nodiscard]] std::vector<bool> apply_relations(Trial& trial, const std::vector<Facts>& facts);

}  // namespace judge::statement
