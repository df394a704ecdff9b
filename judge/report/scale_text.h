// A solution's growth, plotted in a terminal.
#pragma once

#include "judge/report/console.h"
#include "judge/scale/growth.h"

namespace judge::report {

void print_growth(Console& console, const scale::Growth& growth);

}  // namespace judge::report
