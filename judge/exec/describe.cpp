// Says in plain words how a run ended.
#include <csignal>
#include <cstring>
#include <map>

#include <fmt/core.h>

#include "judge/exec/protocol.h"
#include "judge/exec/sandbox.h"

namespace judge::exec {
namespace {

std::string describe_signal(int signal) {
  static const std::map<int, std::string> words = {
      {SIGSEGV, "segmentation fault (SIGSEGV): a bad index or pointer, or a stack overflow"},
      {SIGFPE, "arithmetic error (SIGFPE): an integer division or remainder by zero"},
      {SIGABRT, "aborted (SIGABRT): a failed assertion, an uncaught exception or a damaged heap"},
      {SIGBUS, "bus error (SIGBUS): an access to memory that does not exist"},
      {SIGILL, "illegal instruction (SIGILL): a missing return, or code for another processor"},
      {SIGTRAP, "trap (SIGTRAP): it reached code that the compiler took for unreachable"},
      {SIGPIPE, "broken pipe (SIGPIPE): it wrote to a stream that nobody reads"},
      {SIGKILL, "killed (SIGKILL): by itself, or by the system for lack of memory"},
  };
  if (words.contains(signal)) return words.at(signal);
  return fmt::format("ended by signal {} ({})", signal, ::strsignal(signal));
}

}  // namespace

std::string describe(const Outcome& outcome) {
  switch (outcome.breach) {
    case Breach::kCpuTime:
      return "passed its time limit";
    case Breach::kWallTime:
      return "passed its wall-clock limit";
    case Breach::kMemory:
      return "passed its memory limit";
    case Breach::kOutput:
      return "passed its output limit";
    case Breach::kScratch:
      return "wrote too much to files";
    case Breach::kThreads:
      return fmt::format("started more than {} threads", protocol::kMaxThreads);
    case Breach::kCancelled:
      return "was stopped";
    case Breach::kNone:
      break;
  }
  return outcome.signal != 0 ? describe_signal(outcome.signal)
                             : fmt::format("exit code {}", outcome.exit_code);
}

}  // namespace judge::exec
