// What the readers of all formats share.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/listing.h"
#include "judge/problem/problem.h"

namespace judge::formats {

namespace fs = std::filesystem;
using base::Listing;

// The bounds on what a package may ask for.
inline constexpr double kLongestSeconds = 3600;
inline constexpr double kLargestMebibytes = 1024 * 1024;
inline constexpr double kLargestScore = 1e15;

[[nodiscard]] std::uint64_t from_mebibytes(double mebibytes);

// A new empty folder for unpacked or rewritten files, which lasts as long as the problem and its
// copies.
[[nodiscard]] fs::path make_storage(problem::Problem& problem);

// These follow links, and are false where the path cannot be examined.
[[nodiscard]] bool is_file(const fs::path& path);
[[nodiscard]] bool is_folder(const fs::path& path);

// The path of `name` in the folder, spelled as on the disk if it is there in another letter case.
[[nodiscard]] fs::path in_any_case(const Listing& folder, std::string_view name);
[[nodiscard]] std::string extension_of(const fs::path& path);  // In lower case, with its dot.
// A folder's own name, even if it is written ".", or a file's name without its extension.
[[nodiscard]] std::string id_of(const fs::path& path);

// A settings file's text, with LF for its line ends if they were CR alone. Otherwise a comment at
// its top would swallow every setting.
[[nodiscard]] std::string with_line_feeds(std::string text);

// Throws UserError if a link anywhere under `folder` leads out of it.
void refuse_outside_links(const fs::path& folder);

// True for a source file in a built-in language.
[[nodiscard]] bool is_known_source(const fs::path& file);
[[nodiscard]] bool is_header(const fs::path& file);
// A program's own file, or the files in its folder.
[[nodiscard]] std::vector<fs::path> files_of(const problem::ProgramFile& program);
// The built-in languages are ranked from 0, fastest to build and run first. Others have no rank.
[[nodiscard]] std::optional<std::size_t> language_rank(const problem::ProgramFile& program);
// Our name for a language as a package spells it ("python3", "cpp17"), or else that spelling.
[[nodiscard]] std::string language_named(std::string_view spelling);

// The nearest folder with a testlib.h, from `folder` upwards; empty if there is none.
[[nodiscard]] std::vector<fs::path> testlib_folders(const fs::path& folder);

// Adds a warning that reads "<file, from the problem's folder>: <text>", unless it is there.
void warn(problem::Problem& problem, const fs::path& file, std::string_view text);

}  // namespace judge::formats
