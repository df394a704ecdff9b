// Chooses the sizes at which to time a solution, so that no run is a long one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "judge/scale/growth_fit.h"

namespace judge::scale {

struct Measurement {
  std::int64_t size = 0;
  double ms = 0;
  std::uint64_t memory_bytes = 0;
  bool stopped = false;  // It was cut short, and would have taken longer.
};

// A run that takes longer than this is stopped.
[[nodiscard]] double patience_ms(double startup_ms);

// Those that were not stopped.
[[nodiscard]] std::vector<Timing> timings_of(const std::vector<Measurement>& measurements);

// Nothing ends the climb.
using Gauge = std::function<std::optional<Measurement>(std::int64_t size)>;

// Doubles the size from above `smallest` until it is `largest` or the next run would be slow, then
// takes finer steps if too few runs took a time that can be measured. In order of size.
[[nodiscard]] std::vector<Measurement> climb(const Gauge& gauge, std::int64_t smallest,
                                             std::int64_t largest, double startup_ms);

// fit_law(), unless a stopped run belies that law.
[[nodiscard]] GrowthLaw law_of(const std::vector<Measurement>& measurements, double startup_ms);

}  // namespace judge::scale
