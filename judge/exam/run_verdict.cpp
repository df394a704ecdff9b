#include "judge/exam/run_verdict.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::exam {
namespace {

using base::format_bytes;
using base::format_duration;

// A runtime's last words are at the start of its trace, which can be long.
std::string end_of(const base::Bytes& errors) {
  return errors.substr(errors.size() - std::min(errors.size(), base::kMiB), base::kMiB);
}

// A runtime that keeps its own heap refuses allocations unseen, and only its `trace` tells.
std::optional<std::string> refusal_in(const toolchain::Program& program,
                                      const exec::Outcome& outcome, std::string_view trace) {
  constexpr std::string_view kUnseen =
      "memory that is never granted does not show in the peak figure";
  if (outcome.refused_bytes > 0) {
    return fmt::format("asked for {} at once, which the system refused; {}",
                       format_bytes(outcome.refused_bytes), kUnseen);
  }
  const auto is_there = [&](const std::string& sign) { return trace.find(sign) != trace.npos; };
  if (std::ranges::none_of(program.out_of_memory_signs, is_there)) return std::nullopt;
  return fmt::format("the runtime refused an allocation; {}", kUnseen);
}

std::pair<Verdict, std::string> judge_ending(const toolchain::Program& program,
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
  if (const auto refusal = refusal_in(program, outcome, end_of(errors))) {
    return {Verdict::kMemoryLimit, *refusal};
  }
  return {Verdict::kRuntimeError, exec::describe(outcome)};
}

}  // namespace

CaseResult verdict_of_run(const toolchain::Program& program, const exec::Limits& limits,
                          const exec::Outcome& outcome, const base::Bytes& errors) {
  CaseResult result{.cpu = outcome.cpu, .wall = outcome.wall, .memory_bytes = outcome.memory_bytes};
  std::tie(result.verdict, result.message) = judge_ending(program, limits, outcome, errors);
  return result;
}

std::optional<std::string> starved_thread(const toolchain::Program& program,
                                          const exec::Outcome& outcome, const base::Bytes& errors) {
  // Only a whole trace counts, and not the main thread's: its death would have failed the run.
  const std::string end = end_of(errors);
  const std::size_t start = end.find("Exception in thread ");
  if (start == std::string::npos) return std::nullopt;
  const std::string_view trace = std::string_view(end).substr(start);
  if (trace.starts_with("Exception in thread \"main\"") || base::split_lines(trace).size() < 2) {
    return std::nullopt;
  }
  return refusal_in(program, outcome, trace);
}

}  // namespace judge::exam
