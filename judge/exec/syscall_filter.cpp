#include "judge/exec/syscall_filter.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/sysinfo.h>

#include <csignal>
#include <cstdio>
#include <map>
#include <mutex>
#include <random>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/exec/streams.h"

namespace judge::exec {
namespace {

// Calls that touch only the program itself, or files, which the level confines in its own way.
constexpr std::string_view kHarmlessCalls =
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile splice copy_file_range fadvise64 ftruncate "
    "fsync fdatasync stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 "
    "readlink readlinkat getdents getdents64 getcwd chdir fchdir creat mkdir mkdirat rmdir unlink "
    "unlinkat rename renameat umask brk munmap mprotect madvise msync mincore membarrier "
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
    "getrusage sysinfo uname getrandom execve execveat wait4 waitid exit exit_group "
    "landlock_restrict_self";

constexpr std::string_view kSignalCalls = "tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo";

// Landlock does not cover these.
constexpr std::string_view kMetadataCalls =
    "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes futimesat utimensat";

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

  [[nodiscard]] std::string program() const {
    base::Fd file = capture_file();
    errno = -::seccomp_export_bpf(context_.get(), file.get());
    if (errno != 0) base::throw_system_error("make a seccomp filter");
    return base::Bytes(std::move(file)).str();
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

void add_file_rules(Filter& filter, bool starts_processes) {
  // Before version 3, Landlock lets a file that is only readable be opened with O_TRUNC.
  for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
    filter.allow(call, {masked(flags, O_TRUNC, 0)});
    filter.allow(call, {masked(flags, O_ACCMODE, O_WRONLY)});
    filter.allow(call, {masked(flags, O_ACCMODE, O_RDWR)});
  }
  filter.allow("renameat2", {masked(4, RENAME_WHITEOUT, 0)});
  // Not F_SETOWN or its kin among the ioctls, which aim signals at other processes.
  filter.allow_values("fcntl", 1,
                      {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK,
                       F_SETLK, F_SETLKW, F_GETPIPE_SZ, F_GET_SEALS});
  filter.allow_values("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
  // Compilers expect these to work, and lose nothing if they do not.
  filter.add(SCMP_ACT_ERRNO(starts_processes ? 0 : EPERM), kMetadataCalls);
  if (starts_processes) filter.add(SCMP_ACT_ERRNO(0), "flock");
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
  if (starts_processes) {
    filter.allow("fork vfork");
    filter.allow("clone", {masked(0, kNamespaces | CLONE_PARENT, 0)});
  } else {
    filter.allow("clone", {masked(0, kNamespaces | CLONE_THREAD, CLONE_THREAD)});
    filter.allow("clone", {compared(3, SCMP_CMP_EQ, cookie)});
  }
  filter.allow("setpgid ioctl", {compared(5, SCMP_CMP_EQ, cookie)});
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
    filter.add(SCMP_ACT_NOTIFY, "kill", {compared(5, SCMP_CMP_NE, cookie)});
    filter.allow("kill", {compared(5, SCMP_CMP_EQ, cookie)});
  }
}

// The kernel would refuse these allocations silently. The supervisor refuses them instead, and so
// can tell a crash for want of memory from any other.
void add_memory_rules(Filter& filter) {
  const std::uint64_t largest = largest_allocation();
  filter.allow("mmap", {masked(3, MAP_NORESERVE, MAP_NORESERVE)});
  filter.allow("mmap", {masked(3, MAP_NORESERVE, 0), masked(2, PROT_WRITE, 0)});
  for (const auto& [action, size] :
       {std::pair(SCMP_ACT_ALLOW, SCMP_CMP_LE), std::pair(SCMP_ACT_NOTIFY, SCMP_CMP_GT)}) {
    filter.add(action, "mmap",
               {masked(3, MAP_NORESERVE, 0), masked(2, PROT_WRITE, PROT_WRITE),
                compared(1, size, largest)});
    filter.add(action, "mremap", {compared(2, size, largest)});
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
    add_file_rules(filter, starts_processes);
    add_process_rules(filter, level, starts_processes);
    add_memory_rules(filter);
    program = filter.program();
  }
  return program;
}

}  // namespace judge::exec
