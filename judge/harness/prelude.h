// What the sites put ahead of a solution in C or C++.
#pragma once

#include <string>

#include "judge/harness/job.h"

namespace judge::harness {

// False if the solution includes its own headers and has a global name, such as `map` or `y1`,
// that the headers it left out would clash with.
[[nodiscard]] bool takes_all_headers(const Outline& source);

// The lines that define the node types that the solution lacks and then include it, with its own
// `main` out of the way.
[[nodiscard]] std::string include_solution(const Job& job);

}  // namespace judge::harness
