// The plots of a solution's growth, apart from how they are drawn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/scale/growth.h"

namespace judge::report {

struct ChartPoint {
  double x = 0;  // Both run from 0 to 1, left to right and bottom to top.
  double y = 0;
};

struct ChartTick {
  double at = 0;
  std::string label;
};

// Both axes are logarithmic, so a power is a straight line.
struct Chart {
  std::string title;
  std::vector<ChartTick> x_ticks;
  std::vector<ChartTick> y_ticks;
  std::vector<std::vector<ChartPoint>> series;  // As in Growth::series, without stopped runs.
  std::vector<ChartPoint> forecast;             // Close together, as far as the chart reaches.
  ChartTick limit;
};

// Time, then memory; none if nothing was measured by size.
[[nodiscard]] std::vector<Chart> charts_of(const scale::Growth& growth);

}  // namespace judge::report
