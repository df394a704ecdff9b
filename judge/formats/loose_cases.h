// Finds cases that lie in a folder under any of the usual namings.
#pragma once

#include "judge/formats/package.h"

namespace judge::formats {

[[nodiscard]] bool has_loose_cases(const Listing& folder);

// Gives them to the problem, samples first and then in natural order. Throws UserError
// if two files claim one place.
void add_loose_cases(problem::Problem& problem, const Listing& folder);

// For a problem that has its cases from elsewhere: names each folder such as tests/ that has some.
void warn_of_loose_folders(problem::Problem& problem, const Listing& folder);

}  // namespace judge::formats
