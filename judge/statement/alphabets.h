// Puts into a sketch what a page says of its texts: their letters, and how those may stand.
#pragma once

#include <vector>

#include "judge/statement/facts.h"
#include "judge/statement/trial.h"

namespace judge::statement {

void apply_alphabets(Trial& trial, std::vector<Facts>& facts);

}  // namespace judge::statement
