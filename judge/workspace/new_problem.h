// Starts a problem folder.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "judge/spec/spec.h"

namespace judge::workspace {

// Makes it unless it exists. Throws UserError if that cannot be done.
void make_folder(const std::filesystem::path& folder);

// Returns the files it wrote. The folder may exist, but not be a problem already: that is a
// UserError, and changes nothing.
[[nodiscard]] std::vector<std::filesystem::path> new_problem(const std::filesystem::path& folder,
                                                             const std::optional<spec::Spec>& spec);

}  // namespace judge::workspace
