#include "judge/report/scale_chart.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace judge::report {
namespace {

struct LogAxis {
  double low = 1;
  double high = 1;

  [[nodiscard]] double place(double value) const {
    return std::log(std::max(value, low) / low) / std::log(std::max(high / low, 2.0));
  }

  // At 1, `step`, its square and so on, as far as they lie on the axis.
  template <typename Label>
  [[nodiscard]] std::vector<ChartTick> ticks(double step, const Label& label) const {
    std::vector<ChartTick> found;
    for (auto power = static_cast<int>(std::ceil(std::log(low) / std::log(step) - 1e-9));
         std::pow(step, power) <= high; ++power) {
      found.push_back({place(std::pow(step, power)), label(std::pow(step, power))});
    }
    return found;
  }
};

std::string size_label(double size) { return base::format_count(static_cast<std::uint64_t>(size)); }

std::string time_label(double ms) {
  return ms < 1000 ? fmt::format("{:g} ms", ms) : fmt::format("{:g} s", ms / 1000);
}

template <typename Value>
Chart chart_of(const scale::Growth& growth, const LogAxis& sizes, const LogAxis& values,
               const Value& value) {
  Chart chart{.x_ticks = sizes.ticks(sizes.high > 100 ? 10 : 2, size_label)};
  constexpr double kRoomForTheLastLabel = 0.87;
  std::erase_if(chart.x_ticks,
                [](const ChartTick& tick) { return tick.at > kRoomForTheLastLabel; });
  chart.x_ticks.push_back({sizes.place(sizes.high), size_label(sizes.high)});
  for (const scale::Series& series : growth.series) {
    std::vector<ChartPoint>& points = chart.series.emplace_back();
    for (const scale::Measurement& measurement : series.measurements) {
      if (measurement.stopped) continue;
      points.push_back(
          {sizes.place(static_cast<double>(measurement.size)), values.place(value(measurement))});
    }
  }
  return chart;
}

Chart time_chart(const scale::Growth& growth, const LogAxis& sizes, double least, double most) {
  const double limit_ms = base::to_milliseconds(growth.limits.cpu);
  const double forecast_ms = growth.law.predict_ms(sizes.high).value_or(0);
  const LogAxis times{std::pow(10, std::floor(std::log10(std::clamp(least, 0.1, limit_ms)))),
                      std::max({most, limit_ms, std::min(forecast_ms, 50 * limit_ms)})};
  Chart chart =
      chart_of(growth, sizes, times, [](const scale::Measurement& run) { return run.ms; });
  chart.title = "CPU time";
  chart.y_ticks = times.ticks(10, time_label);
  chart.limit = {times.place(limit_ms), base::format_duration(growth.limits.cpu)};
  const double from = growth.law.anchor.size;
  constexpr int kSteps = 400;
  for (int step = 0; step <= kSteps && growth.law.exponent && from < sizes.high; ++step) {
    const double size = from * std::pow(sizes.high / from, static_cast<double>(step) / kSteps);
    const double height = times.place(growth.law.predict_ms(size).value_or(0));
    if (height <= 1.001) chart.forecast.push_back({sizes.place(size), height});
  }
  return chart;
}

Chart memory_chart(const scale::Growth& growth, const LogAxis& sizes, double least) {
  const auto limit = static_cast<double>(growth.limits.memory_bytes);
  const LogAxis bytes{std::pow(4, std::floor(std::log2(std::clamp(least, 4096.0, limit)) / 2)),
                      limit};
  Chart chart = chart_of(growth, sizes, bytes, [](const scale::Measurement& run) {
    return static_cast<double>(run.memory_bytes);
  });
  chart.title = "memory";
  chart.y_ticks = bytes.ticks(
      4, [](double size) { return base::format_bytes(static_cast<std::uint64_t>(size)); });
  chart.limit = {1, base::format_bytes(growth.limits.memory_bytes)};
  return chart;
}

}  // namespace

std::vector<Chart> charts_of(const scale::Growth& growth) {
  using scale::Measurement;
  std::vector<Measurement> runs;
  for (const scale::Series& series : growth.series) {
    runs.insert(runs.end(), series.measurements.begin(), series.measurements.end());
  }
  std::erase_if(runs, [](const Measurement& run) { return run.stopped; });
  if (runs.empty() || !growth.largest_size) return {};
  const LogAxis sizes{static_cast<double>(std::ranges::min(runs, {}, &Measurement::size).size),
                      static_cast<double>(*growth.largest_size)};
  const auto [fastest, slowest] = std::ranges::minmax(runs, {}, &Measurement::ms);
  const auto least_bytes = std::ranges::min(runs, {}, &Measurement::memory_bytes).memory_bytes;
  return {time_chart(growth, sizes, fastest.ms, slowest.ms),
          memory_chart(growth, sizes, static_cast<double>(least_bytes))};
}

}  // namespace judge::report
