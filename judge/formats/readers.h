// The formats of problem folders. Each has a file of its own and a row in the table in read.cpp.
#pragma once

#include <filesystem>
#include <optional>

#include "judge/formats/package.h"

namespace judge::formats {

// A reader is given a problem with its `id`, `format` and `folder`, and fills in the rest. Every
// folder is offered to each format in turn, so recognising one should need only its listing.

[[nodiscard]] bool is_kattis(const Listing& folder);
void read_kattis(problem::Problem& problem, const Listing& folder);

[[nodiscard]] bool is_polygon(const Listing& folder);
void read_polygon(problem::Problem& problem, const Listing& folder);

[[nodiscard]] bool is_testcase_ac(const Listing& folder);
void read_testcase_ac(problem::Problem& problem, const Listing& folder);
// As the site verifies a problem: with 100 seeds for each generator, and line ends trimmed.
void prepare_testcase_ac_verification(problem::Problem& problem);

[[nodiscard]] bool is_dmoj(const Listing& folder);
void read_dmoj(problem::Problem& problem, const Listing& folder);

// has_loose_cases() recognises this one.
void read_plain(problem::Problem& problem, const Listing& folder);

[[nodiscard]] bool is_cph(const Listing& folder);
// Reads the folder's only .prob file, and refuses a choice of several.
void read_cph(problem::Problem& problem, const Listing& folder);
void read_cph_file(problem::Problem& problem, const std::filesystem::path& file);
// The .prob file that cph keeps in `folder` for this solution.
[[nodiscard]] std::optional<std::filesystem::path> cph_file_for(
    const std::filesystem::path& folder, const std::filesystem::path& solution);

}  // namespace judge::formats
