// Decides the system calls that a fixed filter cannot: signals, and allocations to be refused.
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

// No confined program can leave its process group, so the group is exactly what it started.
bool signals_its_own(const seccomp_data& call, pid_t group) {
  const auto target = static_cast<pid_t>(call.args[0]);
  if (target <= 0) return call.nr == SYS_kill && (target == 0 || target == -group);
  return ::getpgid(target) == group;
}

}  // namespace

void answer_referred_call(const State& state, const Child& child, protocol::Reply& reply) {
  const auto ask_kernel = [&](unsigned long request, void* argument) {
    return ::syscall(SYS_ioctl, state.listener, request, argument, 0, 0, state.setup.cookie) == 0;
  };
  seccomp_notif referred{};
  if (!ask_kernel(SECCOMP_IOCTL_NOTIF_RECV, &referred)) return;  // The caller was interrupted.
  const seccomp_data& call = referred.data;
  seccomp_notif_resp answer{.id = referred.id};
  if (call.nr == SYS_mmap || call.nr == SYS_mremap) {
    const std::uint64_t bytes = call.args[call.nr == SYS_mmap ? 1 : 2];
    reply.refused_bytes = std::max(reply.refused_bytes, bytes);
    answer.error = -ENOMEM;
  } else if (signals_its_own(call, child.pid)) {
    answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  } else {
    answer.error = -EPERM;
  }
  ask_kernel(SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

}  // namespace judge::exec::supervisor
