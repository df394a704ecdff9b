// Keeps a counterexample: in the cache, or as a case of its problem.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "judge/lang/cache.h"
#include "judge/problem/problem.h"

namespace judge::stress {

// Writes `input` to a file that is named after its contents.
[[nodiscard]] std::filesystem::path keep_input(const lang::Cache& cache, const std::string& input);

// Where new cases go. Throws UserError if the problem's layout has no place for one.
[[nodiscard]] std::filesystem::path folder_for_new_cases(const problem::Problem& problem);

// Adds a case without overwriting anything, and returns its input file; or that of the case that
// already has this input. Throws UserError as above, or if nothing could answer the case.
[[nodiscard]] std::filesystem::path save_case(const problem::Problem& problem,
                                              const std::string& input,
                                              const std::optional<std::string>& answer);

}  // namespace judge::stress
