// Finds cases among a folder's files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem/problem.h"

namespace judge::problem {

// The entry of `folder` with this name in any letter case; the exact name wins.
[[nodiscard]] std::optional<std::filesystem::path> find_entry(const std::filesystem::path& folder,
                                                              std::string_view name);

// Each NAME.in of `folder`, with NAME.ans or else NAME.out if there is one, in any letter case and
// natural order. The case is called `prefix` + NAME. Throws UserError for an answer with no input.
[[nodiscard]] std::vector<Case> pair_case_files(const std::filesystem::path& folder,
                                                const std::string& prefix = "");

// Samples first, then by natural order of name.
void sort_cases(std::vector<Case>& cases);

// Whether a name can be given to a file in a solution's working folder.
[[nodiscard]] bool is_plain_file_name(std::string_view name);

}  // namespace judge::problem
