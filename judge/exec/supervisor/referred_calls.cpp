// Decides the system calls that a fixed filter cannot.
#include <sys/ioctl.h>
#include <sys/mman.h>

#include <algorithm>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

// No confined program can leave its process group, so the group is exactly what it started.
bool signals_its_own(const Call& call, pid_t group) {
  const auto target = static_cast<pid_t>(call.arguments[0]);
  if (target <= 0) return call.number == SYS_kill && (target == 0 || target == -group);
  return ::getpgid(target) == group;
}

// The kernel would refuse the largest silently. The supervisor refuses them instead, and so can
// tell a crash for want of memory from any other.
CallResult answer_allocation(Run& run, const Call& call) {
  const bool is_new = call.number == SYS_mmap;
  const std::uint64_t bytes = call.arguments[is_new ? 1 : 2], flags = call.arguments[3];
  const bool is_reserved =
      !is_new || ((flags & MAP_NORESERVE) == 0 && (call.arguments[2] & PROT_WRITE) != 0);
  if (is_reserved && bytes > run.state.setup.largest_allocation) {
    run.reply.refused_bytes = std::max(run.reply.refused_bytes, bytes);
    return {-ENOMEM};
  }
  if (is_new && (flags & MAP_SHARED) != 0) note_shared_mapping(run, call);
  look_for_ceiling(run, call);
  return {.goes_ahead = true};
}

CallResult decide(Run& run, const Call& call) {
  switch (call.number) {
    case SYS_mmap:
    case SYS_mremap:
      return answer_allocation(run, call);
    case SYS_memfd_create:
      return make_nameless_file(run, run.state.shared_memory, ".",
                                O_RDWR | ((call.arguments[1] & MFD_CLOEXEC) != 0 ? O_CLOEXEC : 0),
                                /*is_memory=*/true);
    case SYS_shmget:
    case SYS_shmat:
    case SYS_shmctl:
      return answer_segment_call(run, call);
    case SYS_kill:
    case SYS_tkill:
    case SYS_tgkill:
    case SYS_rt_sigqueueinfo:
    case SYS_rt_tgsigqueueinfo:
      return signals_its_own(call, run.child.pid) ? CallResult{.goes_ahead = true}
                                                  : CallResult{-EPERM};
    case SYS_clone:
    case SYS_exit_group:
#ifdef SYS_vfork
    case SYS_vfork:
    case SYS_fork:
#endif
      look_for_ceiling(run, call);
      return {.goes_ahead = true};
    default:
      return answer_path_call(run, call);
  }
}

}  // namespace

void answer_referred_call(Run& run) {
  const auto ask_kernel = [&](unsigned long request, void* argument) {
    return own_call(SYS_ioctl, run.state.listener, request, argument);
  };
  seccomp_notif referred{};
  if (ask_kernel(SECCOMP_IOCTL_NOTIF_RECV, &referred) != 0) return;  // The caller was interrupted.
  Call call{static_cast<pid_t>(referred.pid), referred.data.nr};
  std::ranges::copy(referred.data.args, call.arguments.begin());
  CallResult answer = decide(run, call);
  if (answer.file) {
    constexpr std::uint32_t kAndAnswer = 2;  // SECCOMP_ADDFD_FLAG_SEND, from Linux 5.14.
    seccomp_notif_addfd gift{.id = referred.id,
                             .flags = kAndAnswer,
                             .srcfd = static_cast<std::uint32_t>(answer.file.get()),
                             .newfd_flags = answer.closes_on_exec ? O_CLOEXEC : 0U};
    if (ask_kernel(SECCOMP_IOCTL_NOTIF_ADDFD, &gift) >= 0) return;
    gift.flags = 0;
    answer = result_of(ask_kernel(SECCOMP_IOCTL_NOTIF_ADDFD, &gift));
  }
  seccomp_notif_resp response{
      .id = referred.id,
      .val = std::max(answer.value, 0L),
      .error = static_cast<int>(std::min(answer.value, 0L)),
      .flags = answer.goes_ahead ? std::uint32_t{SECCOMP_USER_NOTIF_FLAG_CONTINUE} : 0};
  ask_kernel(SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace judge::exec::supervisor
