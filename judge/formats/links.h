// Links in packages that other people made: source code may be shared, and nothing else shown.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "judge/problem/problem.h"

namespace judge::formats {

// Throws UserError if a link anywhere under `folder` leads out of it.
void refuse_outside_links(const std::filesystem::path& folder);

// Throws UserError if the file, or one under the folder, lies outside the problem.
void refuse_if_outside(const problem::Problem& problem, const std::filesystem::path& path);

// For a problem that has been read. Throws UserError if what solutions or solvers are shown (cases,
// statements, added files) lies outside it, or a source file is a link to anything else there.
void refuse_exposed_links(const problem::Problem& problem);

using Rewrite = std::function<std::string(const std::string& text)>;

// A program's own file or folder; or, if it has links or `rewrite` changes it, a copy that holds
// all that it needs. Throws UserError if it has a link to anything but source code outside.
[[nodiscard]] std::filesystem::path self_contained(problem::Problem& problem,
                                                   const std::filesystem::path& path,
                                                   const Rewrite& rewrite = {});

}  // namespace judge::formats
