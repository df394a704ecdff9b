// The place of one cache entry on disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "judge/base/fd.h"

namespace judge::lang {

// A slot is a folder that holds `files/`, and a `seal` written once they are complete. Its users
// share a lock on the folder, which eviction needs for itself. Its filler also locks `filling`.
// The kernel drops the locks of a killed judge, so nothing is ever stuck.
class CacheSlot {
 public:
  // Makes the folder if need be. Nothing if it can be neither made nor opened.
  [[nodiscard]] static std::optional<CacheSlot> hold(const std::filesystem::path& folder);
  // Removes the slot unless it is held.
  static bool evict(const std::filesystem::path& folder);
  // The size it had when it was sealed, or 0.
  [[nodiscard]] static std::uint64_t sealed_bytes(const std::filesystem::path& folder);

  [[nodiscard]] std::filesystem::path files() const { return folder_ / "files"; }
  // True if it is sealed and no file has been added, removed or changed since.
  [[nodiscard]] bool is_intact() const;
  void mark_used() const;

  // Waits for any other filler. The result is not open if the slot cannot be written.
  [[nodiscard]] base::Fd lock_for_filling() const;
  void empty() const;
  void seal() const;

 private:
  std::filesystem::path folder_;
  base::Fd lock_;
};

}  // namespace judge::lang
