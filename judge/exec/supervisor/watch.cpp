// Watches a running program, ends it at its limits, and measures it.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

constexpr int kTicksBetweenScratchChecks = 10;
constexpr int kTicksBetweenMappingChecks = 5;
// However busy the machine is, a run ends after this many times its wall-clock limit.
constexpr int kMostWallStretch = 30;

bool wrote_too_much(const protocol::Request& request, const protocol::Descriptors& streams) {
  for (std::size_t i = 1; i < streams.count; ++i) {
    const struct stat status = status_of(streams.numbers[i]);
    if (static_cast<std::uint64_t>(status.st_size) <= request.output_bytes) continue;
    const int seals = ::fcntl(streams.numbers[i], F_GET_SEALS);
    const bool is_input = seals >= 0 && (seals & F_SEAL_WRITE) != 0;
    if (!is_input) return true;
  }
  return false;
}

// Lets the other end see it when the program closes a pipe. Most runs end before this is needed.
void let_go_of_pipes(protocol::Descriptors& streams) {
  for (std::size_t i = 0; i < streams.count; ++i) {
    if (S_ISREG(status_of(streams.numbers[i]).st_mode)) continue;
    ::close(std::exchange(streams.numbers[i], -1));
  }
}

// At the `basic` level, a program also waits for a core whenever the supervisor does.
std::int64_t own_wait_us(const Run& run) {
  return run.state.setup.level == Level::kBasic ? time_waiting_for_a_core_us(::getpid()) : 0;
}

bool is_past_wall_limit(const Run& run) {
  const std::int64_t elapsed = now_us() - run.child.started_us, limit = run.request.wall_us;
  if (elapsed <= limit) return false;
  const std::int64_t waited =
      time_waiting_for_a_core_us(run.child.pid) + own_wait_us(run) - run.earlier_wait_us;
  return elapsed - waited > limit || elapsed / kMostWallStretch > limit;
}

Breach inspect(Run& run, const protocol::Descriptors& streams, long tick) {
  const protocol::Request& request = run.request;
  const Child& child = run.child;
  const Usage usage = usage_of(child.pid);
  check_memory(run, usage, tick % kTicksBetweenMappingChecks == 0);
  if (run.reply.breach != Breach::kNone) return run.reply.breach;
  if (usage.threads > protocol::kMaxThreads) return Breach::kThreads;
  if (wrote_too_much(request, streams)) return Breach::kOutput;
  if (cpu_time_us(child.pid) > request.cpu_us) return Breach::kCpuTime;
  if (is_past_wall_limit(run)) return Breach::kWallTime;
  if (tick % kTicksBetweenScratchChecks != 0) return Breach::kNone;
  look_for_a_full_disk(run);
  return own_folders_are_overfull(run) ? Breach::kScratch : Breach::kNone;
}

std::int64_t to_us(const timeval& time) { return time.tv_sec * 1'000'000 + time.tv_usec; }

// Ends the child's process group, and adds the child's final figures to `reply`.
void reap(const State& state, const Child& child, protocol::Reply& reply) {
  // The child is not yet reaped, so its number cannot have gone to another process.
  const bool may_have_company = state.setup.starts_processes || state.setup.level == Level::kNone;
  if (may_have_company || reply.breach != Breach::kNone) {
    own_call(SYS_kill, -child.pid, SIGKILL);
  }
  if (state.setup.level == Level::kNone) ::kill(child.pid, SIGKILL);  // It may have left its group.
  rusage usage{};
  ::wait4(child.pid, &reply.wait_status, 0, &usage);
  reply.ended_us = now_us();
  while (may_have_company && ::waitpid(-child.pid, nullptr, 0) > 0) continue;
  *state.running_group = 0;
  reply.wall_us = reply.ended_us - child.started_us;
  reply.cpu_us = to_us(usage.ru_utime) + to_us(usage.ru_stime);
  reply.memory_bytes =
      std::max(reply.memory_bytes, static_cast<std::uint64_t>(usage.ru_maxrss) * 1024);
}

// A program can pass a limit and end between two ticks.
Breach final_breach(const protocol::Request& request, const protocol::Descriptors& streams,
                    const protocol::Reply& reply) {
  if (reply.memory_bytes > request.memory_bytes) return Breach::kMemory;
  if (wrote_too_much(request, streams)) return Breach::kOutput;
  if (reply.cpu_us > request.cpu_us) return Breach::kCpuTime;
  if (WIFSIGNALED(reply.wait_status) && WTERMSIG(reply.wait_status) == SIGXFSZ) {
    return Breach::kScratch;
  }
  return Breach::kNone;
}

}  // namespace

bool watch(Run& run, protocol::Descriptors& streams) {
  const State& state = run.state;
  const Child& child = run.child;
  protocol::Reply& reply = run.reply;
  std::array<pollfd, 3> watched{
      {{child.pidfd, POLLIN}, {kJudgeSocket, POLLIN}, {state.listener, POLLIN}}};
  bool judge_is_there = true;
  // Where there are processes, memory has a limit that needs no polling.
  const std::int64_t tick_us = state.setup.starts_processes ? 20'000 : 2000;
  std::int64_t next_tick_us = now_us() + tick_us;
  for (long tick = 0; reply.breach == Breach::kNone;) {
    const timespec timeout{0, 1000 * std::max<std::int64_t>(0, next_tick_us - now_us())};
    if (::ppoll(watched.data(), watched.size(), &timeout, nullptr) < 0) continue;
    if (watched[0].revents != 0) break;
    if (watched[1].revents != 0) {
      char cancellation = 0;
      judge_is_there = ::recv(kJudgeSocket, &cancellation, 1, 0) > 0;
      reply.breach = Breach::kCancelled;
      break;
    }
    if ((watched[2].revents & POLLIN) != 0) answer_referred_call(run);
    if (now_us() < next_tick_us) continue;
    if (run.is_traced) pass_on_signal(run, /*waits=*/false);
    if (tick == 0) {
      let_go_of_pipes(streams);
      run.earlier_wait_us = own_wait_us(run);
      use_every_core(state);
    }
    reply.breach = inspect(run, streams, ++tick);
    next_tick_us = now_us() + tick_us;
  }
  reap(state, child, reply);
  if (reply.breach == Breach::kNone) reply.breach = final_breach(run.request, streams, reply);
  look_for_a_full_disk(run);
  blame_ceiling(run, streams);
  return judge_is_there;
}

}  // namespace judge::exec::supervisor
