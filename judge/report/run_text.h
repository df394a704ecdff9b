// The result of judging one solution, for a terminal.
#pragma once

#include <string_view>

#include "judge/grade/judge_solution.h"
#include "judge/report/console.h"

namespace judge::report {

// Events that keep a live line up to date.
[[nodiscard]] grade::Events run_progress(Console& console);

void print_run(Console& console, const grade::RunResult& result);
void print_evidence(Console& console, const grade::Evidence& evidence);
void print_excerpt(Console& console, std::string_view heading, const grade::Excerpt& excerpt);

}  // namespace judge::report
