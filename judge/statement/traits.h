// Puts into a sketch what a page says in words: order, distinctness, graphs and grids.
#pragma once

#include <vector>

#include "judge/statement/facts.h"
#include "judge/statement/trial.h"

namespace judge::statement {

// Takes the phrases that are now in the sketch out of the facts' `rest`.
void apply_traits(Trial& trial, std::vector<Facts>& facts);

}  // namespace judge::statement
