// What verifying a problem found, for a terminal.
#pragma once

#include "judge/report/console.h"
#include "judge/verify/report.h"

namespace judge::report {

void print_verification(Console& console, const verify::Report& report);

}  // namespace judge::report
