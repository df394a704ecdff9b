// Puts into a sketch what a page says in words: alphabets, order, distinctness and graphs.
#pragma once

#include <vector>

#include "judge/statement/facts.h"
#include "judge/statement/trial.h"

namespace judge::statement {

// Ties each word's length to an earlier number, where the samples always agree.
void tie_lengths(Trial& trial, const std::vector<Facts>& facts);

// Takes the phrases that are now in the sketch out of the facts' `rest`.
void apply_traits(Trial& trial, std::vector<Facts>& facts);

// Where the page gave no bound, one that the samples suggest.
void guess_from_samples(Trial& trial, bool has_page);

}  // namespace judge::statement
