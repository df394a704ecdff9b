#include "judge/report/scale_words.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

namespace judge::report {
namespace {

using scale::Order;

std::string size_words(std::int64_t size) {
  return "n = " + base::format_count(static_cast<std::uint64_t>(size));
}

std::string irregularity_words(const scale::Series& series) {
  const auto stop = std::ranges::find(series.measurements, true, &scale::Measurement::stopped);
  if (stop == series.measurements.end()) return "the times follow no steady curve";
  return fmt::format("the time leaps, and the run at {} was stopped after {}",
                     size_words(stop->size), format_ms(stop->ms));
}

std::string order_words(const scale::GrowthLaw& law) {
  const std::string power = fmt::format("about n^{:.1f}", law.exponent.value_or(0));
  switch (law.order) {
    case Order::kLinear:
      return (law.exponent < 0.75 ? "linear or less, " : "linear or n log n, ") + power;
    case Order::kBetween:
      return "between n log n and quadratic, " + power;
    case Order::kHigherPower:
      return "worse than cubic, " + power;
    case Order::kExponential:
      return fmt::format("exponential, about {:.2g}^n", std::exp(law.rate));
    default:
      return fmt::format("{}, {}", scale::name_of(law.order), power);
  }
}

}  // namespace

std::string format_ms(double ms) {
  struct Unit {
    double ms;
    std::string_view name;
  };
  constexpr std::array<Unit, 3> kUnits{{{864e5, "days"}, {36e5, "hours"}, {6e4, "minutes"}}};
  if (ms > 365 * kUnits.front().ms) return "more than a year";
  for (const Unit& unit : kUnits) {
    if (ms >= 2 * unit.ms) return fmt::format("{:.0f} {}", ms / unit.ms, unit.name);
  }
  if (ms >= 1000) return fmt::format("{:.{}f} s", ms / 1000, ms < 10'000 ? 1 : 0);
  return base::format_duration(base::from_seconds(ms / 1000));
}

std::string growth_words(const scale::Growth& growth) {
  if (!growth.largest_size) return "none to measure, as the input has no size";
  if (growth.series.empty()) return "cannot tell: nothing was measured";
  const scale::Series& series = growth.series[growth.slowest];
  const std::string shape = growth.series.size() > 1 ? " on " + series.shape + " input" : "";
  if (growth.law.order == Order::kTooFast) {
    return "cannot tell: too few runs take clearly longer than starting up";
  }
  if (growth.law.order == Order::kIrregular) {
    return fmt::format("cannot tell{}: {}", shape, irregularity_words(series));
  }
  return order_words(growth.law) + shape;
}

std::string outlook_words(const scale::Growth& growth) {
  if (!growth.predicted_ms) return "cannot tell";
  const double share = *growth.predicted_ms / base::to_milliseconds(growth.limits.cpu);
  const double doubt = growth.is_measured ? 1.2 : 1.5;
  if (share > doubt) return "too slow";
  return share < 1 / doubt ? "fast enough" : "too close to call";
}

std::string forecast_words(const scale::Growth& growth) {
  const std::string limit = base::format_duration(growth.limits.cpu);
  if (!growth.predicted_ms) return " whether it keeps to the limit of " + limit;
  std::string where =
      growth.largest_size ? "at " + size_words(*growth.largest_size) : "at the limits";
  if (growth.tests > 1) {
    where += fmt::format(" in each of {} tests", base::format_count(growth.tests));
  }
  return fmt::format(": {} {} {}; the limit is {}", format_ms(*growth.predicted_ms),
                     growth.is_measured ? "measured" : "predicted", where, limit);
}

std::string breakdown_words(const scale::FailedRun& failed_run) {
  if (!failed_run.size)
    return fmt::format("{}, on {}", failed_run.result.message, failed_run.shape);
  return fmt::format("{}, at {} on {} input", failed_run.result.message,
                     size_words(*failed_run.size), failed_run.shape);
}

}  // namespace judge::report
