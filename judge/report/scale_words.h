// What was learnt of a solution's growth, in words that the terminal and the picture share.
#pragma once

#include <string>

#include "judge/scale/growth.h"

namespace judge::report {

[[nodiscard]] std::string format_ms(double ms);  // "1.2 ms", "3.5 s", "4 hours"

// "quadratic, about n^2.0 on sorted input", or why there is no telling.
[[nodiscard]] std::string growth_words(const scale::Growth& growth);

// "too slow", "fast enough", "too close to call" or "cannot tell".
[[nodiscard]] std::string outlook_words(const scale::Growth& growth);

// What follows the outlook: ": 40 s predicted at n = 200,000; the limit is 2 s".
[[nodiscard]] std::string forecast_words(const scale::Growth& growth);

// "segmentation fault (SIGSEGV), at n = 1,024 on sorted input".
[[nodiscard]] std::string breakdown_words(const scale::FailedRun& failed_run);

}  // namespace judge::report
