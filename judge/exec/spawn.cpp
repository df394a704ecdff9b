#include "judge/exec/spawn.h"

#include <string>
#include <utility>

// Boost takes vfork() to be gone, as it is from POSIX 2008; Linux keeps it.
#define BOOST_POSIX_HAS_VFORK 1
#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#define BOOST_PROCESS_VERSION 1
#define BOOST_PROCESS_USE_STD_FS
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/posix.hpp>
#else
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/posix.hpp>
#endif

#include "judge/base/embedded.h"
#include "judge/base/error.h"
#include "judge/exec/streams.h"

namespace judge::exec {

std::span<const base::EmbeddedFile> supervisor_files();

namespace {

namespace process = boost::process;

struct EmptyEnvironment : process::detail::handler {
  template <typename Executor>
  void on_setup(Executor& executor) const {
    static char* none = nullptr;
    executor.env = &none;
  }
};

}  // namespace

pid_t spawn_supervisor(int socket) {
  // The supervisor is built into the judge, so the two can never be of different versions.
  static const base::Fd program =
      sealed_program(base::Bytes(std::string(supervisor_files().front().contents)));
  try {
    // With vfork the cost does not grow with the judge's memory.
    process::child supervisor(process::exe = "/proc/self/fd/" + std::to_string(program.get()),
                              process::posix::fd.bind(STDIN_FILENO, socket), EmptyEnvironment(),
                              process::posix::use_vfork);
    supervisor.detach();
    return supervisor.id();
  } catch (const process::process_error& error) {
    throw base::JudgeError(std::string("cannot start a supervisor (is /proc mounted?): ") +
                           error.what());
  }
}

}  // namespace judge::exec
