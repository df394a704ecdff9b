// A solution's growth, plotted in a terminal.
#pragma once

#include "judge/report/console.h"
#include "judge/stress/growth.h"

namespace judge::report {

void print_growth(Console& console, const stress::Growth& growth);

}  // namespace judge::report
