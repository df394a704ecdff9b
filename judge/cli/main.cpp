// The entry point: puts the process in a known state, then runs the command.
#include <fcntl.h>
#include <sys/resource.h>

#include <csignal>

#include "judge/cli/dispatch.h"

int main(int count, char** arguments) {
  // If a standard stream is closed, the next file opened would get its number and its output.
  while (::fcntl(2, F_GETFD) < 0 || ::fcntl(1, F_GETFD) < 0 || ::fcntl(0, F_GETFD) < 0) {
    if (::open("/dev/null", O_RDWR) < 0) return 3;
  }
  // A write that fails is reported where it happens.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Every worker holds a dozen descriptors, and every program in use one more.
  if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
  }
  return judge::cli::dispatch({arguments + 1, arguments + count});
}
