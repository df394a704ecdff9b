// Reads a folder of solutions filed by the verdict they should get.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "judge/base/listing.h"
#include "judge/problem/problem.h"

namespace judge::problem {

// What a folder such as "wrong_answer" promises in our own format, or nothing for another name.
[[nodiscard]] std::optional<Promise> promise_of_folder(std::string_view name);

// Sets the problem's reference from `reference.EXT` in `folder`, and files it as a solution.
void read_reference(const base::Listing& folder, Problem& problem);

// read_reference(), and the solutions in `accepted/`, `wrong_answer/` and so on.
void read_solution_folders(const std::filesystem::path& folder, Problem& problem);

}  // namespace judge::problem
