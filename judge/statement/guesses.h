// Fills in from the samples what a page left open.
#pragma once

#include <vector>

#include "judge/statement/facts.h"
#include "judge/statement/trial.h"

namespace judge::statement {

// Ties each word's length to an earlier number, where the samples always agree.
void tie_lengths(Trial& trial, const std::vector<Facts>& facts);

// Where the page gave no bound, one that the samples suggest.
void guess_from_samples(Trial& trial, const std::vector<Facts>& facts);

}  // namespace judge::statement
