// Starts one program with its streams and resource limits.
#include <sched.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

// The child shares our memory until exec(), and reports a failure through it.
struct Start {
  Run& run;
  std::span<char*> strings;
  const protocol::Descriptors& streams;
  const char* failed_step = nullptr;
  int error = 0;
};

// A ceiling that the judge itself runs under stays in force.
bool set_limit(const State& state, int resource, std::uint64_t value, bool may_be_raised = false) {
  const rlim_t ceiling = state.ceilings[static_cast<std::size_t>(resource)];
  const rlim_t soft = std::min<rlim_t>(value, ceiling);
  const rlimit limit{soft, may_be_raised ? ceiling : soft};
  return ::setrlimit(resource, &limit) == 0;
}

bool set_limits(const State& state, const protocol::Request& request) {
  const protocol::Setup& setup = state.setup;
  // The verdict comes from polling. This only stops processes that the poll does not see.
  const auto cpu_seconds = static_cast<std::uint64_t>(request.cpu_us / 1'000'000 + 2);
  // One byte more than allowed shows that the limit was passed, not just reached.
  const std::uint64_t file_bytes =
      1 + std::max(request.output_bytes, setup.starts_processes ? setup.scratch_bytes : 0);
  return set_limit(state, RLIMIT_CPU, cpu_seconds) && set_limit(state, RLIMIT_FSIZE, file_bytes) &&
         set_limit(state, RLIMIT_STACK, request.stack_bytes, /*may_be_raised=*/true) &&
         (!setup.starts_processes || set_limit(state, RLIMIT_DATA, request.memory_bytes));
}

const char* prepare_child(const Start& start) {
  const State& state = start.run.state;
  if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return "tie a program to its supervisor";
  if (own_call(SYS_setpgid, 0, 0) != 0) return "make a process group";
  *state.running_group = ::getpid();
  for (std::size_t number = 0; number < std::max<std::size_t>(start.streams.count, 3); ++number) {
    // The last reserved descriptor is /dev/null.
    const int stream = number < start.streams.count ? start.streams.numbers[number]
                                                    : static_cast<int>(protocol::kMaxStreams) - 1;
    if (::dup2(stream, static_cast<int>(number)) < 0) return "connect a program's streams";
  }
  use_every_core(state);
  if (!set_limits(state, start.run.request)) return "set resource limits";
  start.run.is_traced =
      may_run_out_of_stack(start.run) && own_call(SYS_ptrace, PTRACE_TRACEME) == 0;
  return nullptr;
}

int become_program(void* argument) {
  Start& start = *static_cast<Start*>(argument);
  start.failed_step = prepare_child(start);
  if (start.failed_step == nullptr) {
    char** arguments = start.strings.data();
    // The judge sends an empty string after the arguments, whose place takes their terminator.
    arguments[start.run.request.argument_count] = nullptr;
    own_call(SYS_execve, arguments[0], arguments, arguments + start.run.request.argument_count + 1);
    start.failed_step = "start the program";
  }
  start.error = errno;
  return 127;
}

}  // namespace

void set_lasting_limits(const State& state) {
  // A core limit of 1, unlike 0, also keeps dumps from crash reporters such as apport.
  require(
      set_limit(state, RLIMIT_CORE, 1) && set_limit(state, RLIMIT_NOFILE, protocol::kMaxOpenFiles),
      "set resource limits");
}

bool launch(Run& run, std::span<char*> strings, const protocol::Descriptors& streams) {
  alignas(16) static std::array<char, 16 * 1024> stack;
  Start start{run, strings, streams};
  Child& child = run.child;
  child.started_us = now_us();
  // Architectures order the last two arguments differently; the cookie goes in both.
  child.pid = ::clone(become_program, stack.data() + stack.size(),
                      CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &start, &child.pidfd,
                      own_cookie, own_cookie);
  if (child.pid < 0) {
    start.error = errno;
    start.failed_step =
        errno == EAGAIN ? "start a process; `ulimit -u` may be too low" : "start a process";
  } else if (start.failed_step != nullptr) {
    ::waitpid(child.pid, nullptr, 0);
    *run.state.running_group = 0;
  } else {
    if (run.is_traced) pass_on_signal(run, /*waits=*/true);
    return true;
  }
  protocol::Reply& reply = run.reply;
  reply.error = start.error;
  std::snprintf(reply.text.data(), reply.text.size(), "%s (%s)", start.failed_step, strings[0]);
  return false;
}

}  // namespace judge::exec::supervisor
