// Gives up rights for good: capabilities, system calls, and with Landlock, files.
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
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

int make_landlock_rules(const State& state) {
  const long version =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  require(version > 0, "use Landlock");
  const std::uint64_t every_right =
      (kRefer - 1) | (version >= 2 ? kRefer : 0) | (version >= 3 ? kTruncate : 0);
  const auto rules =
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &every_right, sizeof every_right, 0));
  require(rules >= 0, "use Landlock");
  for (const char* path : state.readable) {
    allow(rules, path,
          LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE);
  }
  allow(rules, state.scratch_path, every_right);
  return rules;
}

bool apply_landlock_rules(int rules) {
  return ::syscall(SYS_landlock_restrict_self, rules, 0) == 0;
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
  const sock_fprog program{static_cast<unsigned short>(state.setup.filter_instructions),
                           static_cast<sock_filter*>(const_cast<void*>(state.filter))};
  // Without SPEC_ALLOW, older kernels slow filtered programs down with speculation defences.
  const auto install = [&](unsigned long flags) {
    return static_cast<int>(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                      flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program));
  };
  const int listener = install(SECCOMP_FILTER_FLAG_NEW_LISTENER);
  // A process has one listener at most, and WSL brings its own. Referred calls then simply fail,
  // which the `full` level can bear, as it refers only allocations that are to be refused.
  const bool bearable = listener < 0 && errno == EBUSY && state.setup.level == Level::kFull;
  require(listener >= 0 || (bearable && install(0) == 0), "install a seccomp filter");
  return listener;
}

}  // namespace judge::exec::supervisor
