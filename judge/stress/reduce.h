// Makes a failure as small as it can be within the plan's time for that.
#pragma once

#include <vector>

#include "judge/stress/screen.h"
#include "judge/stress/search.h"

namespace judge::stress {

// A failure of the same kind, on a valid input that the match's spec has made smaller.
[[nodiscard]] Failure shrink_failure(const Match& match, Warmth& warmth, const Plan& plan,
                                     base::Duration patience, Failure failure);

// The smallest failure of the same kind among the generators' next seeds.
[[nodiscard]] Failure smallest_of_more_seeds(const Match& match, Warmth& warmth, const Plan& plan,
                                             const std::vector<problem::ProgramFile>& generators,
                                             base::Duration patience, Failure failure);

}  // namespace judge::stress
