// Starts one program with its streams and resource limits.
#include <sched.h>
#include <sys/prctl.h>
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
  const State& state;
  const protocol::Request& request;
  std::span<char*> strings;
  const protocol::Descriptors& streams;
  const char* failed_step = nullptr;
  int error = 0;
};

// A ceiling that the judge itself runs under stays in force.
bool set_limit(int resource, std::uint64_t value, bool may_be_raised = false) {
  static std::array<rlimit, RLIMIT_NLIMITS> inherited{};
  rlimit& known = inherited[static_cast<std::size_t>(resource)];
  if (known.rlim_max == 0 && ::getrlimit(resource, &known) != 0) return false;
  const rlim_t soft = std::min<rlim_t>(value, known.rlim_max);
  const rlimit limit{soft, may_be_raised ? known.rlim_max : soft};
  return ::setrlimit(resource, &limit) == 0;
}

bool set_limits(const protocol::Setup& setup, const protocol::Request& request) {
  // The verdict comes from polling. This only stops processes that the poll does not see.
  const auto cpu_seconds = static_cast<std::uint64_t>(request.cpu_us / 1'000'000 + 2);
  // One byte more than allowed shows that the limit was passed, not just reached.
  const std::uint64_t file_bytes =
      1 + std::max(request.output_bytes, setup.starts_processes ? setup.scratch_bytes : 0);
  return set_limit(RLIMIT_CPU, cpu_seconds) && set_limit(RLIMIT_FSIZE, file_bytes) &&
         set_limit(RLIMIT_STACK, request.stack_bytes, /*may_be_raised=*/true) &&
         (!setup.starts_processes || set_limit(RLIMIT_DATA, request.memory_bytes));
}

const char* prepare_child(const Start& start) {
  const State& state = start.state;
  if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return "tie a program to its supervisor";
  if (::syscall(SYS_setpgid, 0, 0, 0, 0, 0, state.setup.cookie) != 0) return "make a process group";
  *state.running_group = ::getpid();
  for (std::size_t number = 0; number < std::max<std::size_t>(start.streams.count, 3); ++number) {
    // The last reserved descriptor is /dev/null.
    const int stream = number < start.streams.count ? start.streams.numbers[number]
                                                    : static_cast<int>(protocol::kMaxStreams) - 1;
    if (::dup2(stream, static_cast<int>(number)) < 0) return "connect a program's streams";
  }
  use_every_core(state);
  if (!set_limits(state.setup, start.request)) return "set resource limits";
  if (state.landlock_rules >= 0 && !apply_landlock_rules(state.landlock_rules)) {
    return "apply Landlock rules";
  }
  return nullptr;
}

int become_program(void* argument) {
  Start& start = *static_cast<Start*>(argument);
  start.failed_step = prepare_child(start);
  if (start.failed_step == nullptr) {
    char** arguments = start.strings.data();
    // The judge sends an empty string after the arguments, whose place takes their terminator.
    arguments[start.request.argument_count] = nullptr;
    ::execve(arguments[0], arguments, arguments + start.request.argument_count + 1);
    start.failed_step = "start the program";
  }
  start.error = errno;
  return 127;
}

}  // namespace

void set_lasting_limits() {
  // A core limit of 1, unlike 0, also keeps dumps from crash reporters such as apport.
  require(set_limit(RLIMIT_CORE, 1) && set_limit(RLIMIT_NOFILE, 1024), "set resource limits");
}

Child launch(const State& state, const protocol::Request& request, std::span<char*> strings,
             const protocol::Descriptors& streams, protocol::Reply& reply) {
  alignas(16) static std::array<char, 16 * 1024> stack;
  Start start{state, request, strings, streams};
  Child child{.started_us = now_us()};
  // Architectures order the last two arguments differently; the cookie goes in both.
  child.pid = ::clone(become_program, stack.data() + stack.size(),
                      CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &start, &child.pidfd,
                      state.setup.cookie, state.setup.cookie);
  if (child.pid < 0) {
    start.error = errno;
    start.failed_step = "start a process";
  } else if (start.failed_step != nullptr) {
    ::waitpid(child.pid, nullptr, 0);
    ::close(child.pidfd);
    *state.running_group = 0;
  } else {
    return child;
  }
  reply.error = start.error;
  std::snprintf(reply.text.data(), reply.text.size(), "%s (%s)", start.failed_step, strings[0]);
  return {};
}

}  // namespace judge::exec::supervisor
