// Keeps a counterexample: in the cache, or as a case of its problem.
#pragma once

#include <filesystem>
#include <string>

#include "judge/problem/problem.h"
#include "judge/search/result.h"
#include "judge/toolchain/cache.h"

namespace judge::search {

// Writes `input` to a file that is named after its contents.
[[nodiscard]] std::filesystem::path keep_input(const toolchain::Cache& cache,
                                               const std::string& input);

// Adds it as a secret case of the groups that it is known to fit, and returns its input file.
// Throws as problem::add_case() does.
[[nodiscard]] std::filesystem::path save_case(const problem::Problem& problem,
                                              const Counterexample& example);

}  // namespace judge::search
