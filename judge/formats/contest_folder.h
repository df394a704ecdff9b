// Tells apart the loose cases of several problems in one folder, as A_input0.txt and B_input0.txt.
#pragma once

#include "judge/formats/package.h"

namespace judge::formats {

// Drops the cases of the problems that `solution` is not named after. Throws UserError if there are
// several problems and its name, which may be empty, picks none.
void keep_one_problem(problem::Problem& problem, const Listing& folder, const fs::path& solution);

}  // namespace judge::formats
