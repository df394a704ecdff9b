// What the parts of the supervisor share. It is a small static program: see docs/architecture.md.
#pragma once

#include <sched.h>
#include <sys/types.h>

#include <cstdint>
#include <span>

#include "judge/exec/protocol.h"

namespace judge::exec::supervisor {

inline constexpr int kJudgeSocket = STDIN_FILENO;
inline constexpr const char* kFullScratch = "/scratch";

struct State {
  protocol::Setup setup;
  const void* filter = nullptr;
  std::span<char*> readable;
  std::span<char*> links;  // A path, then its target.
  const char* scratch_path = kFullScratch;
  cpu_set_t cores;  // Those that the judge may use.
  int scratch = -1;
  int landlock_rules = -1;
  int listener = -1;  // Receives the system calls that the filter refers to the supervisor.
  // Shared with the keeper, which kills this process group if the supervisor dies.
  volatile pid_t* running_group = nullptr;
};

struct Child {
  pid_t pid = -1;
  int pidfd = -1;
  std::int64_t started_us = 0;
};

// Unless `succeeded`, tells the judge which step failed, with errno, and exits.
void require(bool succeeded, const char* step, const char* subject = "");

// namespaces.cpp: builds the view of the `full` level, as the first process of new namespaces.
void map_user(uid_t user, gid_t group);
void enter_private_root(const State& state);

// restrict.cpp
[[nodiscard]] int make_landlock_rules(const State& state);
[[nodiscard]] bool apply_landlock_rules(int rules);
void drop_privileges();
[[nodiscard]] int install_filter(const State& state);

// affinity.cpp: for the calling process. A program always starts with every core.
void stay_on_this_core(const State& state);
void use_every_core(const State& state);

// launch.cpp
void set_lasting_limits();  // Those that are the same for every run.
// On failure, the pid is -1 and `reply` has the error.
[[nodiscard]] Child launch(const State& state, const protocol::Request& request,
                           std::span<char*> strings, const protocol::Descriptors& streams,
                           protocol::Reply& reply);

// watch.cpp: returns once the child and all it started are gone. False if the judge is gone too.
bool watch(const State& state, const protocol::Request& request, const Child& child,
           protocol::Descriptors& streams, protocol::Reply& reply);

// referred_calls.cpp: answers one system call from the listener.
void answer_referred_call(const State& state, const Child& child, protocol::Reply& reply);

// usage.cpp
struct Usage {
  std::uint64_t resident_bytes = 0;
  long threads = 0;
};
[[nodiscard]] std::int64_t now_us();
[[nodiscard]] std::int64_t cpu_time_us(pid_t pid);
[[nodiscard]] std::int64_t time_waiting_for_a_core_us(pid_t pid);
[[nodiscard]] Usage usage_of(pid_t pid);
[[nodiscard]] bool scratch_is_overfull(const State& state);

}  // namespace judge::exec::supervisor
