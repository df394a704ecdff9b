#include "judge/formats/storage.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <memory>
#include <string>
#include <utility>

#include "judge/base/error.h"
#include "judge/base/fd.h"
#include "judge/base/files.h"

namespace judge::formats {
namespace {

// A signal runs no destructor, and a package may take gigabytes. So a shell waits for the end of a
// pipe that only the judge holds, and then removes the folder.
class Sweeper {
 public:
  explicit Sweeper(std::string folder) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) base::throw_system_error("make a pipe");
    const base::Fd watched(ends[0]);
    held_ = base::Fd(ends[1]);

    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_adddup2(&streams, watched.get(), STDIN_FILENO);
    // Whoever reads the judge's output must not wait for the shell too.
    ::posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    ::posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);  // Out of Ctrl-C's reach.

    std::string shell = "/bin/sh", flag = "-c", script = R"(read -r _; command -p rm -rf -- "$0")";
    const std::array<char*, 5> arguments{shell.data(), flag.data(), script.data(), folder.data()};
    const int error =
        ::posix_spawn(&shell_, shell.c_str(), &streams, &attributes, arguments.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&streams);
    errno = error;
    if (error != 0) base::throw_system_error("start " + shell);
  }
  Sweeper(const Sweeper&) = delete;
  Sweeper& operator=(const Sweeper&) = delete;

  ~Sweeper() {
    held_ = {};
    while (::waitpid(shell_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

 private:
  base::Fd held_;
  pid_t shell_ = 0;
};

struct Storage {
  base::TempFolder folder;
  Sweeper sweeper{folder.path()};
  std::shared_ptr<const void> earlier;
};

}  // namespace

std::filesystem::path make_storage(problem::Problem& problem) {
  const auto storage = std::make_shared<Storage>();
  storage->earlier = std::exchange(problem.storage, storage);
  return storage->folder.path();
}

}  // namespace judge::formats
