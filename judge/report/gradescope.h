// One author's results as Gradescope's results.json.
#pragma once

#include <optional>
#include <string>

#include "judge/grading/gradebook.h"

namespace judge::report {

// The total is scaled to `points`. If the judge or the problem failed there is no score, which
// Gradescope shows as the autograder's failure.
[[nodiscard]] std::string gradescope_results(const grading::Gradebook& book,
                                             std::optional<double> points);

}  // namespace judge::report
