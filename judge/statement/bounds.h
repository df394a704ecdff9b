// Puts a page's comparisons into a sketch, as bounds where they can be and else as rules.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/statement/facts.h"
#include "judge/statement/trial.h"

namespace judge::statement {

// The fields that the page means by a name such as `a[i]` or `len(s)`.
[[nodiscard]] std::vector<std::size_t> fields_meant(const Sketch& sketch, const std::string& term);

// Returns, for each of the facts, whether all its relations are now in the sketch.
[[nodiscard]] std::vector<bool> apply_relations(Trial& trial, const std::vector<Facts>& facts);

}  // namespace judge::statement
