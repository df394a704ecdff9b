// Reads a problem folder in the judge's own format.
#pragma once

#include <filesystem>

#include "judge/problem/problem.h"

namespace judge::problem {

// True if it has a problem.json, an io.spec or a cases folder.
[[nodiscard]] bool is_problem_folder(const std::filesystem::path& folder);

// Throws UserError if a part is broken. Having no cases is not an error here.
[[nodiscard]] Problem read_problem_folder(const std::filesystem::path& folder);

}  // namespace judge::problem
