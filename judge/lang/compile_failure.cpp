#include "judge/lang/compile_failure.h"

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::lang {

void blame_machine(Compiled& failure, const Stage& stage, exec::Level level) {
  static const Words kSigns = {"No space left on device",
                               "no space left on device",
                               "Disk quota exceeded",
                               "Disk full",
                               "FATAL UNHANDLED EXCEPTION",
                               "Input/output error",
                               "Too many open files",
                               "unction not implemented",
                               "Resource temporarily unavailable",
                               "Killed signal terminated program",
                               "Terminated signal terminated program",
                               "terminated with signal 9",
                               "terminated with signal 15",
                               "terminated with signal 7",
                               "cannot execute '",
                               "Error occurred during initialization of VM",
                               "insufficient memory for the Java Runtime"};
  if (!failure.repeatable) return;
  // There the compiler has a file system to itself, which only the source can have filled.
  if (level == exec::Level::kFull &&
      holds_any(failure.message, {"o space left on device", "Disk full"})) {
    failure.repeatable = false;
    failure.message.insert(0, "the program is too large; is a huge array given initial values?\n");
    return;
  }
  for (const std::string_view line : base::split_lines(failure.message)) {
    for (const std::string& sign : kSigns) {
      if (line.find(sign) == std::string_view::npos || stage.mentions(sign)) continue;
      throw base::JudgeError(
          fmt::format("the compiler failed through no fault of the source: {}", line));
    }
  }
  // A compiler killed in silence, or short of memory, may do better another time.
  failure.repeatable = !base::trim(failure.message).empty() &&
                       !holds_any(failure.message, {"out of memory", "memory exhausted", "Killed",
                                                    "internal compiler error"});
}

}  // namespace judge::lang
