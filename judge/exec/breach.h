// The limits that a run can pass.
#pragma once

#include <cstdint>

namespace judge::exec {

enum class Breach : std::uint8_t {
  kNone,
  kCpuTime,
  kWallTime,
  kMemory,
  kOutput,
  kScratch,
  kThreads,
  kCancelled,
};

}  // namespace judge::exec
