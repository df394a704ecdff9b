// Accounts for the files that a program makes. At the `full` level the kernel does most of this,
// as each of the own folders is a file system of the right size.
#include <sys/file.h>
#include <sys/statfs.h>

#include <cstdio>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

std::uint64_t bytes_on_disk(const struct stat& status) {
  return 512 * static_cast<std::uint64_t>(status.st_blocks);
}

// Adds what the folder holds to `bytes`. False once that passes `most`, or if it cannot be told.
bool add_up(int folder, std::uint64_t& bytes, std::uint64_t most, int depth = 0) {
  constexpr int kDeepest = 256;
  constexpr std::uint64_t kCostOfAnEntry = 16 * 1024;
  return depth < kDeepest && for_each_entry(folder, [&](const char* name) {
           struct stat status {};
           if (own_call(SYS_newfstatat, folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
             return errno == ENOENT;
           }
           bytes += kCostOfAnEntry + bytes_on_disk(status);
           if (bytes > most || !S_ISDIR(status.st_mode)) return bytes <= most;
           const base::Fd inner = open_subfolder(folder, name);
           // A folder may be removed while it is being listed.
           return (inner && add_up(inner.get(), bytes, most, depth + 1)) ||
                  (bytes <= most && errno == ENOENT);
         });
}

// The lock of mark_as_in_use() lasts until the last descriptor and mapping of its opening are
// gone, wherever those are kept, and a program cannot remove it.
bool is_in_use(int file) { return own_call(SYS_flock, file, LOCK_EX | LOCK_NB) != 0; }

void release_deleted_files(Run& run) {
  run.deleted.remove_if([&](const DeletedFile& file) {
    if (status_of(file.descriptor).st_nlink == 0 && is_in_use(file.descriptor)) return false;
    look_for_a_full_disk(run);
    ::close(file.descriptor);
    return true;
  });
}

std::uint64_t bytes_in_deleted_files(Run& run, bool only_memory) {
  release_deleted_files(run);
  std::uint64_t bytes = 0;
  for (const DeletedFile& file : run.deleted) {
    if (file.is_memory || !only_memory) bytes += bytes_on_disk(status_of(file.descriptor));
  }
  return bytes;
}

}  // namespace

void write_accounts(const char* folder, const char* home) {
  const Path user("judge:x:", ::getuid(), ":", ::getgid(), "::", home, ":/bin/sh\n");
  const Path group("judge:x:", ::getgid(), ":\n");
  for (const auto& [name, line] : {std::pair("/passwd", &user), std::pair("/group", &group)}) {
    const base::Fd file =
        open_file(AT_FDCWD, Path(folder, name).c_str(), O_WRONLY | O_CREAT | O_EXCL, 0444);
    // On a full disk the file stays empty, and the first run reports the disk.
    [[maybe_unused]] const ssize_t written =
        ::write(file.get(), line->c_str(), line->view().size());
  }
}

void mark_as_in_use(int file) { own_call(SYS_flock, file, LOCK_SH | LOCK_NB); }

bool keep_counting(Run& run, const char* path, bool is_memory) {
  look_for_a_full_disk(run);
  if (run.deleted.is_full()) release_deleted_files(run);
  const base::Fd file = open_file(AT_FDCWD, path, O_RDONLY);
  if (!file) return errno != EMFILE;
  if (!is_in_use(file.get())) return true;
  const int kept = run.deleted.is_full() ? -1 : ::fcntl(file.get(), F_DUPFD_CLOEXEC, 0);
  if (kept >= 0) run.deleted.add({kept, is_memory});
  return kept >= 0;
}

CallResult make_nameless_file(Run& run, int folder, const char* path, int flags, bool is_memory) {
  base::Fd file = open_file(folder, path, flags | O_TMPFILE, 0600);
  if (!file) return {-errno};
  if (run.state.setup.level == Level::kBasic) {
    run.has_written = true;
    mark_as_in_use(file.get());
    if (!keep_counting(run, Path("/proc/self/fd/", file.get()).c_str(), is_memory)) {
      return {-ENOSPC};
    }
  }
  return {.file = std::move(file), .closes_on_exec = (flags & O_CLOEXEC) != 0};
}

// A program that could not write its files would be blamed for what it then did.
void look_for_a_full_disk(Run& run) {
  constexpr std::uint64_t kLeastBytes = 64 * 1024;
  const Level level = run.state.setup.level;
  if (level == Level::kFull || (level == Level::kBasic && !run.has_written)) return;
  struct statfs disk {};
  if (::fstatfs(run.state.scratch, &disk) != 0 || disk.f_blocks == 0) return;
  const std::uint64_t blocks = ::geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
  run.reply.disk_was_full |= blocks * static_cast<std::uint64_t>(disk.f_frsize) < kLeastBytes ||
                             (disk.f_files != 0 && disk.f_ffree == 0);
}

bool own_folders_are_overfull(Run& run) {
  const State& state = run.state;
  if (state.setup.level == Level::kFull) return false;
  std::uint64_t bytes = bytes_in_deleted_files(run, /*only_memory=*/false);
  errno = 0;
  for (const int folder : {state.scratch, state.temporary, state.shared_memory}) {
    if (!add_up(folder, bytes, state.setup.scratch_bytes)) return true;
  }
  return bytes > state.setup.scratch_bytes;
}

std::uint64_t bytes_in_memory_files(Run& run) {
  const State& state = run.state;
  struct statfs memory {};
  if (state.setup.level == Level::kFull && ::fstatfs(state.shared_memory, &memory) == 0) {
    return (memory.f_blocks - memory.f_bfree) * static_cast<std::uint64_t>(memory.f_frsize);
  }
  if (!run.has_written) return 0;
  std::uint64_t bytes = bytes_in_deleted_files(run, /*only_memory=*/true);
  add_up(state.shared_memory, bytes, state.setup.scratch_bytes);
  return bytes;
}

void discard_temporary_files(Run& run) {
  for (const DeletedFile& file : run.deleted) ::close(file.descriptor);
  if (run.state.setup.level != Level::kFull && !run.has_written) return;
  for (const int folder : {run.state.temporary, run.state.shared_memory}) {
    require(folder < 0 || empty_folder(folder), "remove a program's temporary files");
  }
}

}  // namespace judge::exec::supervisor
