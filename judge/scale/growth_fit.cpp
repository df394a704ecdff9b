#include "judge/scale/growth_fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace judge::scale {
namespace {

// By the time 2^n, 1.1^n or n! takes milliseconds, it climbs like a power of more than ten.
constexpr double kLeastExponentialSlope = 6.5;
constexpr double kLargestMisfit = 0.25;
constexpr double kLongestMs = 1e18;

struct Regression {
  double slope = 0;
  double top_ms = 0;  // The line's value at the last timing.
  double misfit = 0;  // The root mean square of the errors, as a share of each time.
  double fixed_ms = 0;
};

// Least squares of log(ms - fixed_ms) on `scale`(size).
template <typename Scale>
Regression regress(std::span<const Timing> timings, double fixed_ms, const Scale& scale) {
  const auto count = static_cast<double>(timings.size());
  // Little is known of the work in a time that is mostly fixed cost.
  const auto weight = [&](const Timing& timing) { return std::pow(1 - fixed_ms / timing.ms, 2); };
  double total = 0, mean_x = 0, mean_y = 0;
  for (const Timing& timing : timings) total += weight(timing);
  for (const Timing& timing : timings) {
    mean_x += weight(timing) * scale(timing.size) / total;
    mean_y += weight(timing) * std::log(timing.ms - fixed_ms) / total;
  }
  double covariance = 0, variance = 0;
  for (const Timing& timing : timings) {
    const double x = scale(timing.size) - mean_x;
    covariance += weight(timing) * x * (std::log(timing.ms - fixed_ms) - mean_y);
    variance += weight(timing) * x * x;
  }
  Regression line{.slope = covariance / variance, .fixed_ms = fixed_ms};
  for (const Timing& timing : timings) {
    line.top_ms = std::exp(mean_y + line.slope * (scale(timing.size) - mean_x));
    line.misfit += std::pow(std::log((fixed_ms + line.top_ms) / timing.ms), 2) / count;
  }
  line.misfit = std::sqrt(line.misfit);
  return line;
}

// The largest sizes say most about still larger ones, since lower terms and warming up have faded
// there.
std::span<const Timing> telling_part(std::span<const Timing> timings, double startup_ms) {
  std::size_t count = 0;
  for (; count < timings.size(); ++count) {
    const Timing& timing = timings[timings.size() - 1 - count];
    const double net_ms = timing.ms - startup_ms;
    const bool is_remote = net_ms < (timings.back().ms - startup_ms) / 300 ||
                           timing.size < timings.back().size / 20 ||
                           (net_ms < 2 * startup_ms && timing.size < timings.back().size / 5);
    if (net_ms < noise_ms(startup_ms) || (count >= 3 && is_remote)) break;
  }
  return timings.last(count);
}

// The best multiple of size^`exponent` on top of `fixed_ms`, by relative errors.
Regression fit_multiple(std::span<const Timing> timings, double fixed_ms, double exponent) {
  const auto share = [&](const Timing& timing) {
    return std::pow(timing.size / timings.back().size, exponent);
  };
  double products = 0, squares = 0;
  for (const Timing& timing : timings) {
    const double x = share(timing) / timing.ms;
    products += x * (1 - fixed_ms / timing.ms);
    squares += x * x;
  }
  Regression line{.slope = exponent, .top_ms = products / squares, .fixed_ms = fixed_ms};
  for (const Timing& timing : timings) {
    const double error = std::log((fixed_ms + line.top_ms * share(timing)) / timing.ms);
    line.misfit += error * error / static_cast<double>(timings.size());
  }
  line.misfit = std::sqrt(line.misfit);
  return line;
}

// A runtime that is slow to start also spends a while compiling, once there is work to do. That
// fixed cost makes a curve look flatter, so steeper ones are tried with it.
Regression fit_power(std::span<const Timing> timings, double startup_ms) {
  Regression best = regress(timings, startup_ms, [](double size) { return std::log(size); });
  if (startup_ms < 5 || timings.size() < 3) return best;
  // Three times fit some warm-up exactly, so short ones are no evidence for it.
  if (timings.size() == 3 && timings.back().ms < 6 * startup_ms) return best;
  // Noise fits some warm-up as well as none, so among close fits the plainer one wins.
  const double flattest = best.slope;
  const auto doubt = [&](const Regression& line) {
    return line.misfit + 0.25 * std::abs(line.slope - std::max(std::round(line.slope), 1.0)) +
           0.06 * (line.slope - flattest);
  };
  const double most_warm_up_ms = std::min(3 * startup_ms, (timings.back().ms - startup_ms) / 3);
  for (int tenths = 1; tenths <= 10; ++tenths) {
    for (int step = 0; step <= 30; ++step) {
      const Regression line =
          fit_multiple(timings, startup_ms + most_warm_up_ms * tenths / 10, flattest + 0.05 * step);
      if (doubt(line) < doubt(best)) best = line;
    }
  }
  return best;
}

Order order_of(double exponent) {
  if (exponent < 1.45) return Order::kLinear;
  if (exponent < 1.7) return Order::kBetween;
  if (exponent < 2.5) return Order::kQuadratic;
  if (exponent < 3.6) return Order::kCubic;
  return exponent < kLeastExponentialSlope ? Order::kHigherPower : Order::kExponential;
}

}  // namespace

std::string_view name_of(Order order) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"unknown", "unknown", "linear", "subquadratic", "quadratic",
                                       "cubic", "polynomial", "exponential"});
  return kNames.at(static_cast<std::size_t>(order));
}

double noise_ms(double startup_ms) { return std::max(0.7, startup_ms / 4); }

std::optional<double> GrowthLaw::predict_ms(double size) const {
  if (!exponent) return std::nullopt;
  // Far from the sizes measured, an error of a tenth in the exponent would double the time.
  const double whole = std::round(*exponent);
  const double power = whole >= 2 && std::abs(*exponent - whole) < 0.3 ? whole : *exponent;
  const double factor = order == Order::kExponential ? std::exp(rate * (size - anchor.size))
                                                     : std::pow(size / anchor.size, power);
  return std::min(fixed_ms + anchor.ms * factor, kLongestMs);
}

GrowthLaw fit_law(std::span<const Timing> timings, double startup_ms) {
  const std::span<const Timing> part = telling_part(timings, startup_ms);
  if (part.size() < 2 || part.back().ms - startup_ms < 5 * noise_ms(startup_ms)) return {};
  Regression line = fit_power(part, startup_ms);
  GrowthLaw law{.order = order_of(line.slope), .exponent = std::max(line.slope, 0.0)};
  if (law.order == Order::kExponential) {
    line = regress(part, startup_ms, [](double size) { return size; });
    law.rate = line.slope;
    // Neighbouring sizes that differ a little in time would look as steep.
    if (part.back().ms - startup_ms < 5 * (part.front().ms - startup_ms))
      return {Order::kIrregular};
  } else if (part.size() < 3) {
    return {};
  }
  // A search's time depends on luck more than a loop's does.
  const double allowed = law.order == Order::kExponential ? 3 * kLargestMisfit : kLargestMisfit;
  if (line.misfit > allowed || line.slope < -0.2) return {Order::kIrregular};
  law.fixed_ms = line.fixed_ms;
  law.anchor = {part.back().size, line.top_ms};
  return law;
}

}  // namespace judge::scale
