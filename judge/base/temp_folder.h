// A private folder that does not outlive its owner.
#pragma once

#include <sys/types.h>

#include <filesystem>

#include "judge/base/fd.h"

namespace judge::base {

// It is removed with its contents by the destructor, or else when the judge is killed.
class TempFolder {
 public:
  explicit TempFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  Fd held_;
  pid_t sweeper_ = 0;
};

}  // namespace judge::base
