// What a page says of judging, beside its samples.
#pragma once

#include "judge/statement/page.h"

namespace judge::statement {

// Of time and memory.
void read_limits(Page& page);

// A tolerance, letter case, order, several answers and interaction.
void read_judging(Page& page);

}  // namespace judge::statement
