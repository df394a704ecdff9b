// Makes a program's calls that take a path, at the `basic` level. The path is copied once and the
// supervisor makes the call, so another thread gains nothing by changing the path after it was
// checked. The supervisor is under the program's Landlock rules, which decide what may be changed.
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/statfs.h>

#include <cstdio>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

constexpr auto kHere = static_cast<std::uint64_t>(AT_FDCWD);

// The same call in its newest form, which starts with a folder and a path.
void modernize(Call& call) {
  const auto [a, b, c, d, e, f] = call.arguments;
  const auto become = [&](long number, const std::array<std::uint64_t, 6>& arguments) {
    call.number = number;
    call.arguments = arguments;
  };
  switch (call.number) {
#ifdef SYS_open
    case SYS_open:
      return become(SYS_openat, {kHere, a, b, c});
    case SYS_creat:
      return become(SYS_openat, {kHere, a, O_CREAT | O_WRONLY | O_TRUNC, b});
    case SYS_stat:
      return become(SYS_newfstatat, {kHere, a, b});
    case SYS_lstat:
      return become(SYS_newfstatat, {kHere, a, b, AT_SYMLINK_NOFOLLOW});
    case SYS_access:
      return become(SYS_faccessat, {kHere, a, b});
    case SYS_readlink:
      return become(SYS_readlinkat, {kHere, a, b, c});
    case SYS_mkdir:
      return become(SYS_mkdirat, {kHere, a, b});
    case SYS_rmdir:
      return become(SYS_unlinkat, {kHere, a, AT_REMOVEDIR});
    case SYS_unlink:
      return become(SYS_unlinkat, {kHere, a});
    case SYS_rename:
      return become(SYS_renameat2, {kHere, a, kHere, b});
    case SYS_link:
      return become(SYS_linkat, {kHere, a, kHere, b});
#endif
#ifdef SYS_renameat
    case SYS_renameat:
      return become(SYS_renameat2, {a, b, c, d});
#endif
    case SYS_statfs:
    case SYS_truncate:
    case SYS_chdir:
    case SYS_execve:
      return become(call.number, {kHere, a, b});
    default:
      return;
  }
}

class PathCall {
 public:
  PathCall(Run& run, const Call& call)
      : run_(run),
        call_(call),
        memory_(open_file(AT_FDCWD, Path("/proc/", call.thread, "/mem").c_str(), O_RDWR)) {}

  CallResult answer() {
    switch (call_.number) {
      case SYS_openat:
        return open(number(2));
      case SYS_newfstatat:
      case SYS_statx:
        return describe(number(call_.number == SYS_statx ? 2 : 3));
      case SYS_statfs:
        return describe_file_system();
      case SYS_readlinkat:
        return read_link();
      case SYS_mkdirat:
      case SYS_unlinkat:
      case SYS_renameat2:
      case SYS_linkat:
        return change_folder();
      case SYS_truncate:
        return truncate();
      case SYS_chdir:
      case SYS_fchdir:
        return enter_folder();
      case SYS_getcwd:
        return tell_working_folder();
      case SYS_execve:
        return execute();
      default:  // faccessat, and faccessat2, which older headers do not name.
        if (!find(place_, 0, true)) return {-errno};
        return result_of(own_call(SYS_faccessat, AT_FDCWD, real(), number(2)));
    }
  }

 private:
  [[nodiscard]] int number(std::size_t argument) const {
    return static_cast<int>(call_.arguments[argument]);
  }
  [[nodiscard]] const char* real() const { return place_.real.c_str(); }
  [[nodiscard]] bool is_memory(const ResolvedPath& place) const {
    return is_within(place.real, run_.state.path_of(kSharedMemory));
  }

  // Resolves the folder in `argument` and the path after it. False, with errno, if it cannot.
  bool find(ResolvedPath& place, std::size_t argument, bool follows, bool may_be_empty = false) {
    std::array<char, PATH_MAX> text;
    const auto address = static_cast<off_t>(call_.arguments[argument + 1]);
    const void* end = nullptr;
    ssize_t size = 0;
    for (const std::size_t wanted : {std::size_t{256}, text.size()}) {
      size = ::pread(memory_.get(), text.data(), wanted, address);
      if (size > 0) end = std::memchr(text.data(), '\0', static_cast<std::size_t>(size));
      if (end != nullptr) break;
    }
    if (end == nullptr) {
      errno = size == PATH_MAX ? ENAMETOOLONG : EFAULT;
      return false;
    }
    const int folder = number(argument);
    const bool names_folder = may_be_empty && text[0] == '\0';
    if (names_folder && folder != AT_FDCWD) {
      place.real.assign("/proc/", call_.thread, "/fd/", folder);
      place.visibility = Visibility::kDescriptor;
      is_bare_descriptor_ = true;
      return true;
    }
    errno = resolve(run_, call_.thread, folder, names_folder ? "." : text.data(), follows, place);
    return errno == 0;
  }

  CallResult give(std::size_t argument, const void* data, std::size_t size, long value = 0) {
    const auto address = static_cast<off_t>(call_.arguments[argument]);
    const bool written = ::pwrite(memory_.get(), data, size, address) == static_cast<ssize_t>(size);
    return {written ? value : -EFAULT};
  }

  CallResult open(int flags) {
    const bool is_new = (flags & (O_CREAT | O_EXCL)) == (O_CREAT | O_EXCL);
    if (!find(place_, 0, (flags & O_NOFOLLOW) == 0 && !is_new)) return {-errno};
    if (place_.visibility == Visibility::kOnTheWay) return {-EACCES};
    // The kernel cannot hand over a descriptor that is only a path.
    if ((flags & O_PATH) != 0) flags &= O_CLOEXEC | O_DIRECTORY | O_NOFOLLOW;
    const bool writes = (flags & O_ACCMODE) != O_RDONLY,
               is_own = place_.visibility == Visibility::kOwn;
    // Before version 3, Landlock lets a file that is only readable be opened with O_TRUNC.
    if ((flags & O_ACCMODE) == O_ACCMODE || (!writes && (flags & O_TRUNC) != 0)) return {-EACCES};
    if (is_own && (flags & O_TRUNC) != 0) look_for_a_full_disk(run_);
    run_.has_written |= is_own && (writes || (flags & O_CREAT) != 0);
    if ((flags & O_TMPFILE) == O_TMPFILE) {
      return make_nameless_file(run_, AT_FDCWD, real(), flags, is_memory(place_));
    }
    // Opening a pipe again could wait for its other end.
    const bool is_descriptor = place_.visibility == Visibility::kDescriptor;
    base::Fd file = open_file(AT_FDCWD, real(), flags | (is_descriptor ? O_NONBLOCK : O_NOFOLLOW),
                              (number(3) & 0777) | S_IRUSR);
    if (!file) return {-errno};
    // Landlock lets the supervisor write there for its own sake, and a descriptor can lead there.
    struct statfs system {};
    if (writes && (::fstatfs(file.get(), &system) != 0 || system.f_type == PROC_SUPER_MAGIC)) {
      return {-EACCES};
    }
    if (is_descriptor) ::fcntl(file.get(), F_SETFL, flags);
    if (is_descriptor || is_own) mark_as_in_use(file.get());
    return {.file = std::move(file), .closes_on_exec = (flags & O_CLOEXEC) != 0};
  }

  CallResult describe(int flags) {
    const bool follows = (flags & AT_SYMLINK_NOFOLLOW) == 0;
    if (!find(place_, 0, follows, (flags & AT_EMPTY_PATH) != 0)) return {-errno};
    const bool leaves_a_link =
        is_bare_descriptor_ || (follows && place_.visibility == Visibility::kDescriptor);
    flags = leaves_a_link ? 0 : AT_SYMLINK_NOFOLLOW;
    struct statx extended {};
    struct stat status {};
    const bool is_extended = call_.number == SYS_statx;
    if (is_extended ? own_call(SYS_statx, AT_FDCWD, real(), flags, number(3), &extended) != 0
                    : own_call(SYS_newfstatat, AT_FDCWD, real(), &status, flags) != 0) {
      return {is_bare_descriptor_ ? -EBADF : -errno};
    }
    return is_extended ? give(4, &extended, sizeof extended) : give(2, &status, sizeof status);
  }

  CallResult describe_file_system() {
    struct statfs status {};
    if (!find(place_, 0, true) || own_call(SYS_statfs, real(), &status) != 0) return {-errno};
    return give(2, &status, sizeof status);
  }

  CallResult read_link() {
    if (number(3) <= 0) return {-EINVAL};
    if (!find(place_, 0, false)) return {-errno};
    Path target;
    if (!link_target(run_, call_.thread, place_, target)) return {-errno};
    const std::size_t size = std::min(target.view().size(), static_cast<std::size_t>(number(3)));
    return give(2, target.c_str(), size, static_cast<long>(size));
  }

  CallResult change_folder() {
    if (!find(place_, 0, false)) return {-errno};
    run_.has_written = true;
    const auto may_lose_name = [&](const ResolvedPath& place) {
      return place.visibility != Visibility::kOwn ||
             keep_counting(run_, place.real.c_str(), is_memory(place));
    };
    if (call_.number == SYS_mkdirat) {
      return result_of(own_call(SYS_mkdirat, AT_FDCWD, real(), (number(2) & 0777) | S_IRWXU));
    }
    if (call_.number == SYS_unlinkat) {
      if (!may_lose_name(place_)) return {-ENOSPC};
      return result_of(own_call(SYS_unlinkat, AT_FDCWD, real(), number(2)));
    }
    ResolvedPath other;
    if (!find(other, 2, false)) return {-errno};
    if (place_.visibility != Visibility::kOwn || is_memory(place_) != is_memory(other))
      return {-EXDEV};
    const bool renames = call_.number == SYS_renameat2;
    if (renames && !may_lose_name(other)) return {-ENOSPC};
    const int flags = renames ? number(4) & (RENAME_NOREPLACE | RENAME_EXCHANGE) : 0;
    return result_of(own_call(call_.number, AT_FDCWD, real(), AT_FDCWD, other.real.c_str(), flags));
  }

  CallResult truncate() {
    if (!find(place_, 0, true)) return {-errno};
    if (place_.visibility != Visibility::kOwn) return {-EACCES};
    return result_of(own_call(SYS_truncate, real(), call_.arguments[2]));
  }

  // No process can change another's working folder. For a lone process it is only kept here;
  // where there are several, each needs its own, and the kernel has to keep them.
  CallResult enter_folder() {
    if (call_.number == SYS_fchdir) {
      if (const int error = resolve(run_, call_.thread, number(0), ".", true, place_)) {
        return {-error};
      }
    } else if (!find(place_, 0, true)) {
      return {-errno};
    }
    if (place_.visibility == Visibility::kDescriptor) return {-EACCES};
    if (own_call(SYS_faccessat, AT_FDCWD, Path(place_.real, "/").c_str(), X_OK) != 0) {
      return {-errno};
    }
    if (run_.state.setup.starts_processes) return go_ahead_if(place_.is_literal);
    run_.working_folder.assign(place_.seen);
    return {};
  }

  CallResult tell_working_folder() {
    const Path folder(run_.working_folder.view().empty() ? "/" : run_.working_folder.view());
    const std::size_t size = folder.view().size() + 1;
    if (size > call_.arguments[1]) return {-ERANGE};
    return give(0, folder.c_str(), size, static_cast<long>(size));
  }

  // The kernel reads the path again, and then that of the file's interpreter. So a lone process
  // must have no second thread, and cannot have written the file.
  CallResult execute() {
    if (!find(place_, 0, true)) return {-errno};
    return go_ahead_if(place_.is_literal && (run_.state.setup.starts_processes ||
                                             (place_.visibility == Visibility::kShown &&
                                              usage_of(run_.child.pid).threads == 1)));
  }

  static CallResult go_ahead_if(bool is_safe) {
    return is_safe ? CallResult{.goes_ahead = true} : CallResult{-EACCES};
  }

  Run& run_;
  const Call& call_;
  base::Fd memory_;
  ResolvedPath place_;
  bool is_bare_descriptor_ = false;
};

}  // namespace

CallResult answer_path_call(Run& run, Call call) {
  modernize(call);
  return PathCall(run, call).answer();
}

}  // namespace judge::exec::supervisor
