// The result of judging one solution, for a terminal.
#pragma once

#include <string_view>

#include "judge/exam/judge_solution.h"
#include "judge/report/console.h"

namespace judge::report {

// Events that keep a live line up to date.
[[nodiscard]] exam::Events run_progress(Console& console);

void print_run(Console& console, const exam::RunResult& result);
void print_evidence(Console& console, const check::Evidence& evidence);
void print_excerpt(Console& console, std::string_view heading, const base::Excerpt& excerpt);

}  // namespace judge::report
