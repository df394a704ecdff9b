// The system calls that confined programs may make.
#pragma once

#include <cstdint>
#include <string>

#include "judge/exec/level.h"

namespace judge::exec {

// This judge's secret: see protocol::Setup.
[[nodiscard]] std::uint64_t filter_cookie();

// The hard limit on a resource that the judge was started under.
[[nodiscard]] std::uint64_t ceiling_of(int resource);

// No single allocation larger than this is granted: the machine's memory and swap.
[[nodiscard]] std::uint64_t largest_allocation();

// The BPF program for `basic` or `full`, made once for each kind.
[[nodiscard]] const std::string& syscall_filter(Level level, bool starts_processes);

}  // namespace judge::exec
