// A search for a failing input, for a terminal.
#pragma once

#include "judge/report/console.h"
#include "judge/search/search.h"

namespace judge::report {

// Events that keep a live line on `console`.
[[nodiscard]] search::Events stress_progress(Console& console);

void print_stress(Console& console, const search::Result& result);

}  // namespace judge::report
