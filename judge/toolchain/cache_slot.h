// The place of one cache entry on disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "judge/base/fd.h"

namespace judge::toolchain {

// A slot is a folder that holds `files/`, and a `seal` written once they are complete. Its users
// share a lock on the folder, which eviction needs for itself. It is filled elsewhere and then
// moved into place. The kernel drops the locks of a killed judge, so nothing is ever stuck.
class CacheSlot {
 public:
  // Nothing if there is no such folder.
  [[nodiscard]] static std::optional<CacheSlot> hold(const std::filesystem::path& folder);
  // Removes the slot unless it is held.
  static bool evict(const std::filesystem::path& folder);
  // The size it had when it was sealed, or 0.
  [[nodiscard]] static std::uint64_t sealed_bytes(const std::filesystem::path& folder);

  [[nodiscard]] std::filesystem::path files() const { return folder_ / "files"; }
  // A hash of its files' names, sizes and times, if it is sealed and they have not changed since.
  [[nodiscard]] std::optional<std::string> intact_stamps() const;
  // Reads every file: a power cut can leave one with the right stamps and blocks of zeros.
  [[nodiscard]] bool has_sealed_contents() const;
  void mark_used() const;

  // Waits for any other filler of that slot. The result is not open if the shelf cannot be written.
  [[nodiscard]] static base::Fd lock_for_filling(const std::filesystem::path& folder);
  // Takes the place of whatever is there. False if that cannot be written.
  [[nodiscard]] bool move_to(const std::filesystem::path& folder);
  void seal() const;

 private:
  std::filesystem::path folder_;
  base::Fd lock_;
};

}  // namespace judge::toolchain
