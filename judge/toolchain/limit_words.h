// The placeholders by which a runtime is sized to the limits of a run.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include <fmt/core.h>

#include "judge/exec/sandbox.h"

namespace judge::toolchain {

[[nodiscard]] inline std::map<std::string, std::string> limit_words(const exec::Limits& limits) {
  // A collector that knew of no limit would let garbage pile up into an MLE. It is told to stay
  // below the limit by what a runtime takes for itself.
  constexpr std::uint64_t kRuntimeMib = 48;
  const std::uint64_t memory_mib = limits.memory_bytes / base::kMiB;
  const std::uint64_t heap_mib =
      std::max<std::uint64_t>(memory_mib - std::min(kRuntimeMib, memory_mib / 2), 16);
  const std::uint64_t first_heap_mib = std::min<std::uint64_t>(heap_mib, 1024);
  // With half the memory, endless recursion ends as the runtime's own error, which names the line.
  // The JVM takes seconds to unwind much more.
  const std::uint64_t whole_stack =
      limits.stack_bytes == 0 ? limits.memory_bytes : limits.stack_bytes;
  const std::uint64_t stack_bytes = std::clamp(whole_stack / 2, base::kMiB, 256 * base::kMiB);
  return {{"memory_mib", std::to_string(memory_mib)},
          {"heap_mib", std::to_string(heap_mib)},
          {"heap_hex", fmt::format("{:x}", heap_mib * base::kMiB)},
          {"first_heap_mib", std::to_string(first_heap_mib)},
          {"young_mib", std::to_string(first_heap_mib / 8)},
          {"stack_kib", std::to_string(stack_bytes / base::kKiB)}};
}

}  // namespace judge::toolchain
