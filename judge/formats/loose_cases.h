// Finds cases that lie in a folder under any of the usual namings.
#pragma once

#include "judge/formats/package.h"

namespace judge::formats {

// "tests", and with a number, "subtask2".
[[nodiscard]] bool is_case_folder(std::string_view name);

[[nodiscard]] bool has_loose_cases(const Listing& folder);

// Gives them to the problem, samples first and then in natural order. Throws UserError
// if two files claim one place.
void add_loose_cases(problem::Problem& problem, const Listing& folder);

// For a problem in the judge's own format that has its cases: names those that lie outside them.
void warn_of_loose_cases(problem::Problem& problem, const Listing& folder);

}  // namespace judge::formats
