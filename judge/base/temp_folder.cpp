#include "judge/base/temp_folder.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <string>

#include "judge/base/error.h"

namespace judge::base {
namespace {

// A signal runs no destructor, and a folder may hold gigabytes. So a shell waits for the end of a
// pipe that only the judge holds, and then removes the folder. Returns -1, with errno, on failure.
pid_t start_sweeper(std::string folder, int watched) {
  pid_t sweeper = 0;
  posix_spawn_file_actions_t streams;
  ::posix_spawn_file_actions_init(&streams);
  ::posix_spawn_file_actions_adddup2(&streams, watched, STDIN_FILENO);
  // Whoever reads the judge's output must not wait for the shell too.
  ::posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  ::posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);  // Out of Ctrl-C's reach.

  std::string shell = "/bin/sh", flag = "-c", script = R"(read -r _; command -p rm -rf -- "$0")";
  const std::array<char*, 5> arguments{shell.data(), flag.data(), script.data(), folder.data()};
  const int error =
      ::posix_spawn(&sweeper, shell.c_str(), &streams, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&streams);
  errno = error;
  return error == 0 ? sweeper : -1;
}

}  // namespace

TempFolder::TempFolder(const std::filesystem::path& parent) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("make a pipe");
  const Fd watched(ends[0]);
  held_ = Fd(ends[1]);
  std::string pattern = parent / "judge-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr)
    throw_system_error("make a folder in " + parent.string());
  path_ = pattern;
  sweeper_ = start_sweeper(pattern, watched.get());
  if (sweeper_ > 0) return;
  ::rmdir(path_.c_str());
  throw_system_error("start /bin/sh");
}

TempFolder::~TempFolder() {
  held_ = {};
  TEMP_FAILURE_RETRY(::waitpid(sweeper_, nullptr, 0));
}

}  // namespace judge::base
