// Reading and writing files so that nothing is lost or left half written.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/bytes.h"
#include "judge/base/units.h"

namespace judge::base {

// The file's bytes. Throws UserError if it cannot be read or has more than `max_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path,
                                    std::uint64_t max_bytes = 256 * kMiB);

// Like read_file(), but "-" is standard input, and a pipe such as `<(command)` is read too.
[[nodiscard]] std::string read_stream(const std::filesystem::path& path,
                                      std::uint64_t max_bytes = 256 * kMiB);

// Writes all of `text`, or throws a JudgeError that has `name` in it.
void write_all(int descriptor, std::string_view text, std::string_view name);

// Replaces the file in one step, making its folder if need be. Throws JudgeError.
void write_file(const std::filesystem::path& path, const Bytes& contents);
void write_file(const std::filesystem::path& path, std::string_view contents);

// Like write_file(), but leaves an existing file alone and returns false.
[[nodiscard]] bool write_new_file(const std::filesystem::path& path, std::string_view contents);

// The paths of a Listing's entries.
[[nodiscard]] std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

// These follow links, and are false where the path cannot be examined.
[[nodiscard]] bool is_file(const std::filesystem::path& path);
[[nodiscard]] bool is_folder(const std::filesystem::path& path);

// In lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

// True if `path`, with its links resolved, is `folder` or lies under it.
[[nodiscard]] bool is_inside(const std::filesystem::path& path,
                             const std::filesystem::path& folder);

// The folder above the one that this program is in: a build folder, or an installation's prefix.
[[nodiscard]] std::filesystem::path installation_folder();

}  // namespace judge::base
