// What the readers of all formats share.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.h"
#include "judge/base/listing.h"
#include "judge/formats/languages.h"
#include "judge/formats/links.h"
#include "judge/problem/problem.h"

namespace judge::formats {

namespace fs = std::filesystem;
using base::extension_of;
using base::is_file;
using base::is_folder;
using base::Listing;

// The bounds on what a package may ask for.
inline constexpr double kLongestSeconds = 3600;
inline constexpr double kLargestMebibytes = 1024 * 1024;
inline constexpr double kLargestScore = 1e15;

[[nodiscard]] std::uint64_t from_mebibytes(double mebibytes);

// A new empty folder for unpacked or rewritten files, which lasts as long as the problem and its
// copies.
[[nodiscard]] fs::path make_storage(problem::Problem& problem);

// The path of `name` in the folder, spelled as on the disk if it is there in another letter case.
[[nodiscard]] fs::path in_any_case(const Listing& folder, std::string_view name);
// A folder's own name, even if it is written ".", or a file's name without its extension.
[[nodiscard]] std::string id_of(const fs::path& path);

[[nodiscard]] bool is_header(const fs::path& file);
// A program's own file, or the files in its folder.
[[nodiscard]] std::vector<fs::path> files_of(const problem::ProgramFile& program);

// The nearest folder with a testlib.h, from `folder` upwards; empty if there is none.
[[nodiscard]] std::vector<fs::path> testlib_folders(const fs::path& folder);

// Adds a warning that reads "<file, from the problem's folder>: <text>", unless it is there.
void warn(problem::Problem& problem, const fs::path& file, std::string_view text);

}  // namespace judge::formats
