// Reads the keys of problem.json.
#pragma once

#include <filesystem>

#include "judge/base/json.h"
#include "judge/problem/problem.h"

namespace judge::problem {

// Everything but the groups. The problem must already have its folder, spec and case files.
// Returns the folder of solutions if the manifest names one.
[[nodiscard]] std::optional<std::filesystem::path> read_manifest(const base::Setting& manifest,
                                                                 Problem& problem);

// The value of "groups". The problem's cases must be in their final order.
void read_groups(const base::Setting& groups, Problem& problem);

}  // namespace judge::problem
