// Linked into a C or C++ program, which then runs once for each request; see search/warm_process.h.
// It has no variables and calls only syscall(), so that it moves none of the program's data and
// meets none of its names.
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#ifdef __cplusplus
extern "C"
#endif
    long
    judge_syscall(long, ...) __asm__("syscall");

static void judge_serve_forks(void) {
  const long requests = 3, replies = 4;
  struct rlimit memory;
  judge_syscall(SYS_getrlimit, (long)RLIMIT_DATA, &memory);
  for (;;) {
    const long child = judge_syscall(SYS_clone, (long)SIGCHLD, 0L, 0L, 0L, 0L);
    if (child == 0) {
      char request;
      if (judge_syscall(SYS_read, requests, &request, 1L) != 1) break;
      judge_syscall(SYS_close, requests);
      judge_syscall(SYS_close, replies);
      return;
    }
    int status;
    struct rusage usage;
    if (child < 0 || judge_syscall(SYS_wait4, child, &status, 0L, &usage) != child) break;
    if (status != 0 || (rlim_t)usage.ru_maxrss * 1024 > memory.rlim_cur) break;
    judge_syscall(SYS_write, replies, "\n", 1L);
  }
  judge_syscall(SYS_exit_group, 1L);
}

// This section runs before any constructor, the C++ library's included.
__attribute__((used,
               section(".preinit_array"))) static void (*judge_first)(void) = judge_serve_forks;
