#include "judge/exec/syscall_filter.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/sysinfo.h>

#include <csignal>
#include <cstdio>
#include <map>
#include <mutex>
#include <random>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/exec/protocol.h"
#include "judge/exec/streams.h"

namespace judge::exec {
namespace {

// Calls that touch only the program itself, or files that it has open.
constexpr std::string_view kHarmlessCalls =
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile splice copy_file_range fadvise64 ftruncate "
    "fsync fdatasync fstat fstatfs getdents getdents64 umask brk munmap mprotect madvise msync "
    "mincore membarrier shmdt getpeername sched_rr_get_interval "
    "get_mempolicy futex futex_waitv set_robust_list set_tid_address rseq arch_prctl sched_yield "
    "sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min getpriority getcpu rt_sigaction rt_sigprocmask rt_sigreturn "
    "rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack restart_syscall pause alarm "
    "getitimer setitimer timer_create timer_settime timer_gettime timer_getoverrun timer_delete "
    "timerfd_create timerfd_settime timerfd_gettime nanosleep clock_nanosleep clock_gettime "
    "clock_getres gettimeofday time times poll ppoll select pselect6 epoll_create epoll_create1 "
    "epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2 signalfd4 sendto recvfrom "
    "sendmsg recvmsg shutdown getsockname getsockopt getpid getppid gettid getpgid getpgrp getsid "
    "getuid geteuid getgid getegid getresuid getresgid getgroups capget getrlimit setrlimit "
    "getrusage sysinfo uname getrandom wait4 waitid exit";

// At the `full` level these find only what is mounted. At `basic` the supervisor makes them.
constexpr std::string_view kPathCalls =
    "open openat creat stat lstat newfstatat statx statfs access faccessat faccessat2 readlink "
    "readlinkat chdir mkdir mkdirat rmdir unlink unlinkat rename renameat link linkat truncate "
    "execve";

constexpr std::string_view kSignalCalls = "tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo";

// These report success and do nothing. Copying a file makes most of them, and a real mode or lock
// could get in the judge's way.
constexpr std::string_view kIgnoredCalls =
    "chmod fchmod chown fchown lchown fchownat utime utimes futimesat utimensat";
constexpr std::string_view kIgnoredButOwnCalls = "fchmodat flock";

constexpr std::string_view kAttributeCalls =
    "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr";

scmp_arg_cmp compared(unsigned argument, scmp_compare how, std::uint64_t value) {
  return {argument, how, value, 0};
}

scmp_arg_cmp masked(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// The kernel ignores the upper half of an int argument.
scmp_arg_cmp int_is(unsigned argument, std::uint64_t value) {
  return masked(argument, 0xFFFFFFFF, value);
}

class Filter {
 public:
  // Libraries take ENOSYS as a reason to use an older call.
  Filter() : context_(::seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), ::seccomp_release) {
    if (!context_) throw base::JudgeError("cannot make a seccomp filter");
    ::seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  }

  void add(std::uint32_t action, std::string_view calls,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const std::string& name : base::split_words(calls)) {
      const int number = ::seccomp_syscall_resolve_name(name.c_str());
      if (number < 0) continue;  // This architecture has no such call.
      errno =
          -::seccomp_rule_add_array(context_.get(), action, number,
                                    static_cast<unsigned>(conditions.size()), conditions.begin());
      if (errno != 0) base::throw_system_error("add a seccomp rule for " + name);
    }
  }

  void allow(std::string_view calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, calls, conditions);
  }

  void allow_values(std::string_view call, unsigned argument,
                    std::initializer_list<std::uint64_t> values) {
    for (const std::uint64_t value : values) allow(call, {int_is(argument, value)});
  }

  // The supervisor's own calls are allowed, and any other gets `action`.
  void unless_own(std::uint32_t action, std::string_view calls) {
    add(action, calls, {compared(5, SCMP_CMP_NE, filter_cookie())});
    allow(calls, {compared(5, SCMP_CMP_EQ, filter_cookie())});
  }

  [[nodiscard]] std::string program() const {
    base::Fd file = capture_file();
    errno = -::seccomp_export_bpf(context_.get(), file.get());
    if (errno != 0) base::throw_system_error("make a seccomp filter");
    return base::Bytes(std::move(file)).str();
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

bool has_ceiling(int resource, rlim_t enough = RLIM_INFINITY) {
  return ceiling_of(resource) < enough;
}

void add_path_rules(Filter& filter, Level level, bool starts_processes) {
  if (level == Level::kFull) {
    filter.allow(kPathCalls);
    filter.allow("execveat");
    filter.allow("renameat2", {masked(4, RENAME_WHITEOUT, 0)});
  } else {
    filter.unless_own(SCMP_ACT_NOTIFY, kPathCalls);
    filter.unless_own(SCMP_ACT_NOTIFY, "renameat2");
  }
  const bool has_real_folder = level == Level::kFull || starts_processes;
  filter.add(has_real_folder ? SCMP_ACT_ALLOW : SCMP_ACT_NOTIFY, "getcwd fchdir");
  filter.add(SCMP_ACT_ERRNO(0), kIgnoredCalls);
  filter.unless_own(SCMP_ACT_ERRNO(0), kIgnoredButOwnCalls);
  filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), kAttributeCalls);
}

void add_file_rules(Filter& filter) {
  // Not F_SETOWN or its kin among the ioctls, which aim signals at other processes.
  filter.allow_values(
      "fcntl", 1,
      {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW,
       F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW, F_GETPIPE_SZ, F_GET_SEALS});
  filter.allow_values("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
  // Other modes reserve space beyond the limit on a file's size.
  filter.allow("fallocate", {int_is(1, 0)});
  // A connected pair reaches nobody else, unlike one of datagram sockets.
  for (const std::uint64_t type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    filter.allow("socketpair", {int_is(0, AF_UNIX), masked(1, 0xF, type)});
  }
  filter.add(SCMP_ACT_ERRNO(EPERM), "socket");
}

void add_process_rules(Filter& filter, Level level, bool starts_processes) {
  constexpr std::uint64_t kNamespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS |
                                        CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
  const std::uint64_t cookie = filter_cookie();
  // Under a limit that the judge inherited, the supervisor looks whether the program reaches it.
  const auto refer_if = [](bool is_needed) { return is_needed ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW; };
  const std::uint32_t starting = refer_if(has_ceiling(RLIMIT_NPROC, 2 * protocol::kMaxThreads));
  filter.add(
      refer_if(has_ceiling(RLIMIT_STACK) || has_ceiling(RLIMIT_NOFILE, protocol::kMaxOpenFiles)),
      "exit_group");
  if (starts_processes) filter.add(starting, "fork vfork");
  filter.add(starting, "clone",
             {starts_processes ? masked(0, kNamespaces | CLONE_PARENT, 0)
                               : masked(0, kNamespaces | CLONE_THREAD, CLONE_THREAD),
              compared(3, SCMP_CMP_NE, cookie)});
  filter.allow("clone", {compared(3, SCMP_CMP_EQ, cookie)});
  filter.allow("setpgid ioctl ptrace", {compared(5, SCMP_CMP_EQ, cookie)});
  filter.add(SCMP_ACT_ERRNO(0), "sched_setscheduler sched_setparam");  // Mono insists on these.
  filter.allow("prlimit64 sched_setaffinity", {int_is(0, 0)});
  filter.allow_values("prctl", 0, {PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, PR_CAPBSET_READ});
  filter.allow("prctl", {int_is(0, PR_SET_PDEATHSIG), compared(1, SCMP_CMP_EQ, SIGKILL)});
  if (level == Level::kFull) {
    // The PID namespace holds nothing else but its first process, which signals cannot harm.
    filter.allow(kSignalCalls);
    filter.allow("kill");
  } else {
    filter.add(SCMP_ACT_NOTIFY, kSignalCalls);
    filter.unless_own(SCMP_ACT_NOTIFY, "kill");
  }
}

// The supervisor hears of shared memory, and of allocations that may be refused.
void add_memory_rules(Filter& filter) {
  filter.add(SCMP_ACT_NOTIFY, "memfd_create");
  filter.unless_own(SCMP_ACT_NOTIFY, "shmget shmat shmctl");
  if (has_ceiling(RLIMIT_AS) || has_ceiling(RLIMIT_DATA)) {
    filter.add(SCMP_ACT_NOTIFY, "mmap mremap");
    return;
  }
  filter.add(SCMP_ACT_NOTIFY, "mmap", {masked(3, MAP_SHARED, MAP_SHARED)});
  for (const auto& [action, size] :
       {std::pair(SCMP_ACT_ALLOW, SCMP_CMP_LE), std::pair(SCMP_ACT_NOTIFY, SCMP_CMP_GT)}) {
    filter.add(action, "mmap", {masked(3, MAP_SHARED, 0), compared(1, size, largest_allocation())});
    filter.add(action, "mremap", {compared(2, size, largest_allocation())});
  }
}

}  // namespace

std::uint64_t filter_cookie() {
  static const std::uint64_t cookie = [] {
    std::random_device random;
    return std::uint64_t{random()} << 32 | random();
  }();
  return cookie;
}

std::uint64_t ceiling_of(int resource) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  return limit.rlim_max;
}

std::uint64_t largest_allocation() {
  struct sysinfo machine {};
  ::sysinfo(&machine);
  return (std::uint64_t{machine.totalram} + machine.totalswap) * machine.mem_unit;
}

const std::string& syscall_filter(Level level, bool starts_processes) {
  static std::mutex mutex;
  static std::map<std::pair<Level, bool>, std::string> programs;
  const std::scoped_lock lock(mutex);
  std::string& program = programs[{level, starts_processes}];
  if (program.empty()) {
    Filter filter;
    filter.allow(kHarmlessCalls);
    add_path_rules(filter, level, starts_processes);
    add_file_rules(filter);
    add_process_rules(filter, level, starts_processes);
    add_memory_rules(filter);
    program = filter.program();
  }
  return program;
}

}  // namespace judge::exec
