#include "judge/grade/run_verdict.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/grade/excerpt.h"

namespace judge::grade {
namespace {

using base::format_bytes;
using base::format_duration;

std::pair<Verdict, std::string> judge_crash(const lang::Program& program,
                                            const exec::Outcome& outcome,
                                            const base::Bytes& errors) {
  if (outcome.refused_bytes > 0) {
    return {Verdict::kMemoryLimit,
            fmt::format("asked for {} at once, which the system refused; memory that is never "
                        "granted does not show in the peak figure",
                        format_bytes(outcome.refused_bytes))};
  }
  if (const auto refusal = refused_allocation(program, errors))
    return {Verdict::kMemoryLimit, *refusal};
  return {Verdict::kRuntimeError, exec::describe(outcome)};
}

std::pair<Verdict, std::string> judge_ending(const lang::Program& program,
                                             const exec::Limits& limits,
                                             const exec::Outcome& outcome,
                                             const base::Bytes& errors) {
  // Limits come first, because a solution that was killed also looks like one that crashed.
  switch (outcome.breach) {
    case exec::Breach::kCancelled:
      return {Verdict::kSkipped, ""};
    case exec::Breach::kMemory:
      return {Verdict::kMemoryLimit,
              fmt::format("used more than the limit of {}", format_bytes(limits.memory_bytes))};
    case exec::Breach::kOutput:
      return {Verdict::kOutputLimit,
              fmt::format("wrote more than {} to standard {}", format_bytes(limits.output_bytes),
                          errors.size() > limits.output_bytes ? "error" : "output")};
    case exec::Breach::kScratch:
      return {Verdict::kOutputLimit, exec::describe(outcome)};
    case exec::Breach::kThreads:
      return {Verdict::kRuntimeError, exec::describe(outcome)};
    case exec::Breach::kWallTime:
    case exec::Breach::kCpuTime:
    case exec::Breach::kNone:
      break;
  }
  // The run may have been let go past the limit, to see how narrowly it would miss.
  if (outcome.cpu > limits.cpu || outcome.breach == exec::Breach::kCpuTime) {
    return {Verdict::kTimeLimit,
            fmt::format("used more than the limit of {} of CPU time", format_duration(limits.cpu))};
  }
  if (outcome.breach == exec::Breach::kWallTime) {
    return {Verdict::kTimeLimit,
            fmt::format("still running after {} of wall-clock time, with {} of CPU time used: it "
                        "is sleeping or blocked",
                        format_duration(limits.wall), format_duration(outcome.cpu))};
  }
  if (outcome.succeeded()) return {Verdict::kAccepted, ""};
  return judge_crash(program, outcome, errors);
}

}  // namespace

CaseResult verdict_of_run(const lang::Program& program, const exec::Limits& limits,
                          const exec::Outcome& outcome, const base::Bytes& errors) {
  CaseResult result{.cpu = outcome.cpu, .wall = outcome.wall, .memory_bytes = outcome.memory_bytes};
  std::tie(result.verdict, result.message) = judge_ending(program, limits, outcome, errors);
  return result;
}

std::optional<std::string> refused_allocation(const lang::Program& program,
                                              const base::Bytes& errors) {
  // A runtime's last words are at the start of its trace, which can be long.
  const std::string end =
      errors.substr(errors.size() - std::min(errors.size(), base::kMiB), base::kMiB);
  for (const std::string& sign : program.out_of_memory_signs) {
    if (end.find(sign) == std::string::npos) continue;
    return fmt::format(
        "an allocation was refused ({}); memory that is never granted does not show in the peak "
        "figure",
        base::trim(sign));
  }
  return std::nullopt;
}

std::string describe_failure(const exec::Outcome& outcome, const base::Bytes& errors) {
  const std::string last_words = base::join(excerpt_of_end(errors, 6).lines, "\n");
  return exec::describe(outcome) + (base::trim(last_words).empty() ? "" : "\n" + last_words);
}

}  // namespace judge::grade
