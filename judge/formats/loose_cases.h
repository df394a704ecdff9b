// Finds cases that lie in a folder under any of the usual namings.
#pragma once

#include <filesystem>

#include "judge/problem/problem.h"

namespace judge::formats {

[[nodiscard]] bool has_loose_cases(const std::filesystem::path& folder);

// Adds those of the problem's folder, samples first and then in natural order. Throws UserError
// if two files claim one place.
void add_loose_cases(problem::Problem& problem);

}  // namespace judge::formats
