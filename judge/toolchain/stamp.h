// Tells cheaply whether a file has changed.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <string>

#include <fmt/core.h>

namespace judge::toolchain {

// The size, modification time and owner's execute bit of what `path` leads to.
[[nodiscard]] inline std::string stamp_of(const std::filesystem::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return "missing";
  return fmt::format("{} {}.{} {}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                     status.st_mode & S_IXUSR);
}

}  // namespace judge::toolchain
