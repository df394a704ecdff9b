// Why a solution failed, for a terminal.
#pragma once

#include "judge/explain/explain.h"
#include "judge/report/console.h"

namespace judge::report {

// Prints nothing if there is neither an explanation nor an obstacle.
void print_finding(Console& console, const explain::Analysis& finding);

void print_source_line(Console& console, const exam::Explanation& cause);

}  // namespace judge::report
