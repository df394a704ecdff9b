// Walks and empties a folder that a hostile program has filled. Shared by the judge and the
// supervisor, so it allocates and throws nothing.
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <string_view>

#include "judge/base/fd.h"

namespace judge::exec {

// Calls `visit(name)` for each entry until it returns false. True if it reached the end.
template <typename Visit>
bool for_each_entry(int folder, Visit&& visit) {
  alignas(dirent64) std::array<char, 2048> buffer;
  if (::lseek(folder, 0, SEEK_SET) < 0) return false;
  for (;;) {
    const ssize_t size = ::getdents64(folder, buffer.data(), buffer.size());
    if (size <= 0) return size == 0;
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(buffer.data() + at);
      at += entry->d_reclen;
      const std::string_view name = entry->d_name;
      if (name != "." && name != ".." && !visit(entry->d_name)) return false;
    }
  }
}

inline base::Fd open_subfolder(int folder, const char* name) {
  return base::Fd(::openat(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

inline bool remove_file_or_empty_folder(int folder, const char* name) {
  return ::unlinkat(folder, name, 0) == 0 || errno == ENOENT ||
         (errno == EISDIR && ::unlinkat(folder, name, AT_REMOVEDIR) == 0);
}

// Nested folders are moved to the top and removed from there, so no depth can exhaust the stack
// or the descriptors.
inline bool empty_folder(int folder) {
  unsigned long moved = 0;
  const auto move_to_top = [&](int parent, const char* name) {
    ::fchmodat(parent, name, S_IRWXU, 0);
    for (;;) {
      std::array<char, 32> new_name;
      std::snprintf(new_name.data(), new_name.size(), "moved-%lu", moved++);
      if (::renameat(parent, name, folder, new_name.data()) == 0) return true;
      if (errno != ENOTEMPTY && errno != EEXIST && errno != ENOTDIR) return false;
    }
  };
  for (bool found = true; found;) {
    found = false;
    const bool removed = for_each_entry(folder, [&](const char* name) {
      found = true;
      if (remove_file_or_empty_folder(folder, name)) return true;
      if (errno != ENOTEMPTY && errno != EEXIST) return false;
      ::fchmodat(folder, name, S_IRWXU, 0);
      const base::Fd inner = open_subfolder(folder, name);
      return inner && for_each_entry(inner.get(), [&](const char* inner_name) {
               return remove_file_or_empty_folder(inner.get(), inner_name) ||
                      move_to_top(inner.get(), inner_name);
             });
    });
    if (!removed) return false;
  }
  return true;
}

}  // namespace judge::exec
