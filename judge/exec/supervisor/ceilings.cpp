// Finds out whether a hard limit that the judge inherited, and not the program, is why a run
// failed.
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/wait.h>

#include <csignal>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

// A figure from /proc/PID/status. Sizes are in KiB.
std::uint64_t status_figure(pid_t thread, std::string_view name) {
  std::uint64_t figure = 0;
  for_each_line(Path("/proc/", thread, "/status"), [&](std::string_view line) {
    if (take_piece(line, ":") != name) return;
    line.remove_prefix(1);
    figure = take_number(line);
  });
  return figure;
}

bool is_stack_short(const Run& run) {
  return run.state.ceilings[RLIMIT_STACK] < run.request.stack_bytes;
}

// What a program has used up by the time that it ends or gets a signal.
void look_at_remains(Run& run, pid_t thread) {
  const auto& ceilings = run.state.ceilings;
  // Some runtimes give up a little before the end of the stack.
  if (is_stack_short(run) &&
      1024 * status_figure(thread, "VmStk") > ceilings[RLIMIT_STACK] / 8 * 7) {
    run.ceiling_reached = RLIMIT_STACK;
  }
  if (const rlim_t files = ceilings[RLIMIT_NOFILE]; files < protocol::kMaxOpenFiles) {
    // The table of descriptors starts with 64, and never shrinks.
    if (status_figure(thread, "FDSize") >= std::max<rlim_t>(files, 65) ||
        Path().read_link(Path("/proc/", thread, "/fd/", static_cast<long>(files) - 1).c_str())) {
      run.ceiling_reached = RLIMIT_NOFILE;
    }
  }
}

bool can_start_a_thread() {
  alignas(16) static std::array<char, 1024> stack;
  const pid_t trial =
      ::clone([](void*) { return 0; }, stack.data() + stack.size(),
              CLONE_VM | CLONE_VFORK | SIGCHLD, nullptr, nullptr, own_cookie, own_cookie);
  return trial > 0 && ::waitpid(trial, nullptr, 0) > 0;
}

bool has_filled_a_stream(const Run& run, const protocol::Descriptors& streams) {
  for (std::size_t i = 1; i < streams.count; ++i) {
    const struct stat status = status_of(streams.numbers[i]);
    if (S_ISREG(status.st_mode) &&
        static_cast<rlim_t>(status.st_size) == run.state.ceilings[RLIMIT_FSIZE]) {
      return true;
    }
  }
  return false;
}

}  // namespace

void lift_ceilings(State& state) {
  for (const int resource : {RLIMIT_STACK, RLIMIT_AS, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_CPU,
                             RLIMIT_NPROC, RLIMIT_NOFILE, RLIMIT_CORE}) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    state.ceilings[static_cast<std::size_t>(resource)] = limit.rlim_cur = limit.rlim_max;
    ::setrlimit(resource, &limit);
  }
}

bool may_run_out_of_stack(const Run& run) {
  return is_stack_short(run) || run.state.ceilings[RLIMIT_AS] != RLIM_INFINITY;
}

// Only a tracer learns the address of a fault, which tells an overflow from any other bad pointer.
void pass_on_signal(Run& run, bool waits) {
  const pid_t pid = run.child.pid;
  siginfo_t event{};
  ::waitid(P_PID, static_cast<id_t>(pid), &event,
           WSTOPPED | WEXITED | WNOWAIT | (waits ? 0 : WNOHANG));
  siginfo_t signal{};
  if (event.si_code != CLD_TRAPPED ||
      own_call(SYS_ptrace, PTRACE_GETSIGINFO, pid, 0, &signal) != 0) {
    return;
  }
  if (signal.si_signo == SIGSEGV || signal.si_signo == SIGABRT) look_at_remains(run, pid);
  if (signal.si_signo == SIGSEGV && signal.si_code == SEGV_MAPERR) {
    const std::uint64_t depth =
        usage_of(pid).stack_top - reinterpret_cast<std::uintptr_t>(signal.si_addr);
    if (depth < run.request.stack_bytes) {
      run.ceiling_reached = is_stack_short(run) ? RLIMIT_STACK : RLIMIT_AS;
    }
  }
  // A traced process is sent SIGTRAP after each exec().
  const bool is_for_us = signal.si_signo == SIGTRAP && signal.si_code == SI_USER;
  own_call(SYS_ptrace, PTRACE_CONT, pid, 0, is_for_us ? 0 : signal.si_signo);
}

void look_for_ceiling(Run& run, const Call& call) {
  const auto& ceilings = run.state.ceilings;
  const auto& arguments = call.arguments;
  const auto look_at_memory = [&](int resource, std::string_view figure, std::uint64_t more) {
    const rlim_t ceiling = ceilings[static_cast<std::size_t>(resource)];
    if (ceiling != RLIM_INFINITY && 1024 * status_figure(call.thread, figure) + more > ceiling) {
      run.ceiling_reached = resource;
    }
  };
  if (call.number == SYS_exit_group) {
    look_at_remains(run, call.thread);
  } else if (call.number == SYS_mremap) {
    const std::uint64_t more = arguments[2] - std::min(arguments[1], arguments[2]);
    look_at_memory(RLIMIT_AS, "VmSize", more);
    look_at_memory(RLIMIT_DATA, "VmData", more);
  } else if (call.number == SYS_mmap) {
    if ((arguments[3] & MAP_FIXED) == 0) look_at_memory(RLIMIT_AS, "VmSize", arguments[1]);
    if ((arguments[2] & PROT_WRITE) != 0) look_at_memory(RLIMIT_DATA, "VmData", arguments[1]);
  } else if (!can_start_a_thread()) {
    run.ceiling_reached = RLIMIT_NPROC;
  }
}

void blame_ceiling(Run& run, const protocol::Descriptors& streams) {
  const auto& ceilings = run.state.ceilings;
  protocol::Reply& reply = run.reply;
  const int signal = WIFSIGNALED(reply.wait_status) ? WTERMSIG(reply.wait_status) : 0;
  int resource = reply.wait_status != 0 && reply.breach == Breach::kNone ? run.ceiling_reached : -1;
  if (ceilings[RLIMIT_FSIZE] <= run.request.output_bytes &&
      (signal == SIGXFSZ || has_filled_a_stream(run, streams))) {
    resource = RLIMIT_FSIZE;
  }
  // The kernel counts this limit in clock ticks, and may act a little early.
  if ((signal == SIGKILL || signal == SIGXCPU) && reply.breach == Breach::kNone &&
      static_cast<rlim_t>(reply.cpu_us / 900'000) >= ceilings[RLIMIT_CPU]) {
    resource = RLIMIT_CPU;
  }
  if (resource >= 0) reply.ceiling = resource;
}

}  // namespace judge::exec::supervisor
