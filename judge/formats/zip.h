// Unpacks a zip that nobody has vouched for.
#pragma once

#include <cstdint>
#include <filesystem>

#include "judge/base/units.h"

namespace judge::formats {

struct ZipLimits {
  std::uint64_t bytes = 4 * base::kGiB;  // Of all files, unpacked.
  std::uint64_t entries = 100'000;
  std::uint64_t depth = 32;
};

[[nodiscard]] bool is_zip_name(const std::filesystem::path& path);  // .zip or .kpp

// Fills the empty `folder`, and writes nothing outside it. Throws UserError if the zip is damaged
// or encrypted; and, before writing anything, if it passes a limit or a name leads outside. Links
// are made as they are, so the caller must check where they lead.
void unpack_zip(const std::filesystem::path& zip, const std::filesystem::path& folder,
                const ZipLimits& limits = {});

}  // namespace judge::formats
