// Gives up rights for good: capabilities, system calls, and with Landlock, files.
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "judge/base/fd.h"
#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

// Rights that Landlock gained after the oldest headers we build with.
constexpr std::uint64_t kRefer = 1U << 13;     // From version 2.
constexpr std::uint64_t kTruncate = 1U << 14;  // From version 3.

void allow(int rules, const char* path, std::uint64_t rights) {
  const base::Fd place(::open(path, O_PATH | O_CLOEXEC));
  struct stat status {};
  require(place && ::fstat(place.get(), &status) == 0, "reach ", path);
  if (!S_ISDIR(status.st_mode)) rights &= ~LANDLOCK_ACCESS_FS_READ_DIR;
  if (S_ISCHR(status.st_mode)) rights |= LANDLOCK_ACCESS_FS_WRITE_FILE;
  const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = place.get()};
  require(::syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0,
          "add a Landlock rule for ", path);
}

}  // namespace

void restrict_files(const State& state) {
  for_each_line(Path("/proc/sys/kernel/yama/ptrace_scope"), [](std::string_view scope) {
    errno = EPERM;
    require(take_number(scope) < 2,
            "read a program's paths, as kernel.yama.ptrace_scope is above 1");
  });
  const long version =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  require(version > 0, "use Landlock");
  const std::uint64_t every_right =
      (kRefer - 1) | (version >= 2 ? kRefer : 0) | (version >= 3 ? kTruncate : 0);
  const base::Fd rules(static_cast<int>(
      ::syscall(SYS_landlock_create_ruleset, &every_right, sizeof every_right, 0)));
  require(rules.get() >= 0, "use Landlock");
  constexpr std::uint64_t kRead = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
  for (const char* path : state.readable)
    allow(rules.get(), path, kRead | LANDLOCK_ACCESS_FS_EXECUTE);
  allow(rules.get(), state.home, kRead);
  for (const OwnFolder& folder : kOwnFolders) {
    allow(rules.get(), state.path_of(folder).c_str(), every_right);
  }
  // The supervisor writes the results of calls through /proc/PID/mem. It opens nothing there for a
  // program to write.
  allow(rules.get(), "/proc", kRead | LANDLOCK_ACCESS_FS_WRITE_FILE);
  require(::syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0, "apply Landlock rules");
}

void drop_privileges() {
  // With no new privileges, not even root gets its capabilities back from exec().
  require(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "give up privileges");
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, 2> none{};
  require(::syscall(SYS_capset, &header, none.data()) == 0, "drop capabilities");
  // Keeps programs, which run as the same user, out of this process's memory and descriptors.
  require(::prctl(PR_SET_DUMPABLE, 0) == 0, "hide the supervisor");
}

int install_filter(const State& state) {
  const std::span filter(static_cast<sock_filter*>(state.filter), state.setup.filter_instructions);
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  // Without SPEC_ALLOW, older kernels slow filtered programs down with speculation defences.
  const auto install = [&](unsigned long flags) {
    return static_cast<int>(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                      flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program));
  };
  // From Linux 5.19, a signal need not make a call start again that the supervisor has begun.
  constexpr unsigned long kWaitKillably = 1U << 5;
  int listener = install(SECCOMP_FILTER_FLAG_NEW_LISTENER | kWaitKillably);
  if (listener < 0) listener = install(SECCOMP_FILTER_FLAG_NEW_LISTENER);
  if (listener >= 0) {
    // From Linux 6.6, the caller and the supervisor can take turns on one core.
    constexpr unsigned long kSetFlags = SECCOMP_IOW(4, __u64), kWakeOnThisCore = 1;
    own_call(SYS_ioctl, listener, kSetFlags, kWakeOnThisCore);
    return listener;
  }
  // A process has one listener at most, and WSL brings its own. The `full` level can do without,
  // as it refers calls only to count them.
  require(errno == EBUSY && state.setup.level == Level::kFull, "install a seccomp filter");
  for (sock_filter& step : filter) {
    if (step.code == (BPF_RET | BPF_K) && step.k == SECCOMP_RET_USER_NOTIF)
      step.k = SECCOMP_RET_ALLOW;
  }
  require(install(0) == 0, "install a seccomp filter");
  return -1;
}

}  // namespace judge::exec::supervisor
