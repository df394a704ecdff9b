// Unpacks an archive that nobody has vouched for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "judge/base/units.h"

namespace judge::formats {

struct ZipLimits {
  std::uint64_t bytes = 4 * base::kGiB;  // Of all files, unpacked.
  std::uint64_t entries = 100'000;
  std::uint64_t depth = 32;
};

struct ZipNames {
  std::string encoding;                                       // Of those that are not UTF-8.
  std::function<bool(const std::filesystem::path&)> is_junk;  // Such entries are left out.
};

struct Unpacked {
  std::uint64_t bytes = 0;
  std::uint64_t entries = 0;
  bool names_are_utf8 = true;  // If not, some kept the bytes that they had.
};

[[nodiscard]] bool is_zip_name(const std::filesystem::path& path);  // .zip or .kpp
// A zip, a 7z, a rar, or a tar that may be compressed: all that unpack_zip() reads.
[[nodiscard]] bool is_archive_name(const std::filesystem::path& path);
// The file's name without ".zip" or ".tar.gz".
[[nodiscard]] std::string archive_stem(const std::filesystem::path& path);

// Fills the empty `folder`, and writes nothing outside it. Throws UserError if the zip is damaged
// or encrypted; and, before writing anything, if it passes a limit or a name leads outside. Links
// are made as they are, so the caller must check where they lead.
Unpacked unpack_zip(const std::filesystem::path& zip, const std::filesystem::path& folder,
                    const ZipLimits& limits = {}, const ZipNames& names = {});

}  // namespace judge::formats
