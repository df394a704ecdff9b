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
#include "judge/exec/own_call.h"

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

inline base::Fd open_file(int folder, const char* name, int flags, int mode = 0) {
  return base::Fd(static_cast<int>(own_call(SYS_openat, folder, name, flags | O_CLOEXEC, mode)));
}

inline base::Fd open_subfolder(int folder, const char* name) {
  return open_file(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
}

// All zeros for a descriptor that is not open. The C library's fstat() may pass a path.
inline struct stat status_of(int file) {
  struct stat status {};
  own_call(SYS_fstat, file, &status);
  return status;
}

inline bool remove_file_or_empty_folder(int folder, const char* name) {
  return own_call(SYS_unlinkat, folder, name, 0) == 0 || errno == ENOENT ||
         (errno == EISDIR && own_call(SYS_unlinkat, folder, name, AT_REMOVEDIR) == 0);
}

// Nested folders are moved to the top and removed from there, so no depth can exhaust the stack
// or the descriptors. What is mounted in it stays.
inline bool empty_folder(int folder) {
  unsigned long moved = 0;
  const auto move_to_top = [&](int parent, const char* name) {
    own_call(SYS_fchmodat, parent, name, S_IRWXU);
    for (;;) {
      std::array<char, 32> new_name;
      std::snprintf(new_name.data(), new_name.size(), "moved-%lu", moved++);
      if (own_call(SYS_renameat2, parent, name, folder, new_name.data()) == 0) return true;
      if (errno != ENOTEMPTY && errno != EEXIST && errno != ENOTDIR && errno != EBUSY) return false;
    }
  };
  for (bool found = true; found;) {
    found = false;
    const bool removed = for_each_entry(folder, [&](const char* name) {
      const bool is_gone = remove_file_or_empty_folder(folder, name);
      if (!is_gone && errno == EBUSY) return true;
      found = true;
      if (is_gone) return true;
      if (errno != ENOTEMPTY && errno != EEXIST) return false;
      own_call(SYS_fchmodat, folder, name, S_IRWXU);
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
