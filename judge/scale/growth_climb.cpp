#include "judge/scale/growth_climb.h"

#include <algorithm>
#include <cmath>

namespace judge::scale {
namespace {

// Long enough for the solution's own work to outweigh its runtime's warming up.
double comfortable_ms(double startup_ms) { return std::clamp(30 * startup_ms, 500.0, 2500.0); }

class Climber {
 public:
  Climber(const Gauge& gauge, std::int64_t smallest, double startup_ms)
      : gauge_(gauge), smallest_(smallest), startup_ms_(startup_ms) {}

  std::vector<Measurement> climb_to(std::int64_t largest) {
    int halvings = 0;
    while ((largest >> (halvings + 1)) > smallest_) ++halvings;
    while (read(largest >> halvings) && halvings > 0) {
      halvings -= std::clamp(stride(), 1, std::max(halvings - 2, 1));
      if (would_be_slow(largest >> halvings, /*is_the_limit=*/halvings == 0)) break;
    }
    constexpr int kMostFinerSteps = 8;
    for (int step = 0; step < kMostFinerSteps && !ended_; ++step) {
      const std::optional<std::int64_t> size = finer_size(largest);
      if (!size) break;
      read(*size);
    }
    return readings_;
  }

 private:
  [[nodiscard]] double net_ms(const Measurement& measurement) const {
    return measurement.ms - startup_ms_;
  }
  [[nodiscard]] bool stands_out(const Measurement& measurement) const {
    return net_ms(measurement) > 2 * noise_ms(startup_ms_);
  }

  // Whether the run came to its end.
  bool read(std::int64_t size) {
    const std::optional<Measurement> measurement = gauge_(size);
    ended_ = !measurement;
    if (ended_) return false;
    readings_.insert(std::ranges::upper_bound(readings_, size, {}, &Measurement::size),
                     *measurement);
    return !measurement->stopped;
  }

  // Where starting is dear, sizes that show nothing are passed more quickly.
  [[nodiscard]] int stride() const {
    if (startup_ms_ < 25 || stands_out(readings_.back())) return 1;
    return startup_ms_ < 250 ? 2 : 4;
  }

  [[nodiscard]] bool would_be_slow(std::int64_t size, bool is_the_limit) const {
    const Measurement& last = readings_.back();
    const double comfortable = comfortable_ms(startup_ms_);
    if (net_ms(last) < comfortable / 6) return false;
    const std::optional<double> expected =
        fit_law(timings_of(readings_), startup_ms_).predict_ms(static_cast<double>(size));
    // A run at the limit is worth more than any prediction.
    return expected.value_or(last.ms + net_ms(last)) >
           (is_the_limit ? patience_ms(startup_ms_) : startup_ms_ + comfortable);
  }

  static std::optional<std::int64_t> size_between(std::int64_t low, std::int64_t high) {
    if (high - low < 2) return std::nullopt;
    const auto middle =
        std::llround(std::sqrt(static_cast<double>(low) * static_cast<double>(high)));
    return std::clamp<std::int64_t>(middle, low + 1, high - 1);
  }

  // Halves the step that hides most: that with the largest ratio of times, noise aside.
  [[nodiscard]] std::optional<std::int64_t> finer_size(std::int64_t largest) const {
    const auto first_stop = std::ranges::find(readings_, true, &Measurement::stopped);
    const auto clear =
        std::count_if(readings_.begin(), first_stop,
                      [&](const Measurement& measurement) { return stands_out(measurement); });
    const bool is_settled = law_of(readings_, startup_ms_).exponent.has_value();
    const bool reached_the_end = first_stop == readings_.end() && readings_.back().size == largest;
    if (is_settled ? clear >= 4 : reached_the_end && clear < 2) return std::nullopt;
    constexpr int kMostStops = 3;
    const bool may_stop_again = readings_.end() - first_stop < kMostStops;
    std::optional<std::int64_t> best;
    double best_ratio = 2.5;
    Measurement below{.size = smallest_, .ms = startup_ms_};
    for (const Measurement& above : readings_) {
      const double ratio = net_ms(above) / std::max(net_ms(below), 2 * noise_ms(startup_ms_));
      const std::optional<std::int64_t> size = size_between(below.size, above.size);
      if (size && ratio > best_ratio && (may_stop_again || !above.stopped)) {
        best = size;
        best_ratio = ratio;
      }
      if (above.stopped) break;
      below = above;
    }
    return best;
  }

  const Gauge& gauge_;
  const std::int64_t smallest_;
  const double startup_ms_;
  std::vector<Measurement> readings_;
  bool ended_ = false;
};

}  // namespace

double patience_ms(double startup_ms) {
  return 1.25 * startup_ms + 1.5 * comfortable_ms(startup_ms);
}

std::vector<Timing> timings_of(const std::vector<Measurement>& measurements) {
  std::vector<Timing> timings;
  for (const Measurement& measurement : measurements) {
    if (!measurement.stopped)
      timings.push_back({static_cast<double>(measurement.size), measurement.ms});
  }
  return timings;
}

std::vector<Measurement> climb(const Gauge& gauge, std::int64_t smallest, std::int64_t largest,
                               double startup_ms) {
  return Climber(gauge, smallest, startup_ms).climb_to(largest);
}

GrowthLaw law_of(const std::vector<Measurement>& measurements, double startup_ms) {
  const GrowthLaw law = fit_law(timings_of(measurements), startup_ms);
  const bool is_belied = std::ranges::any_of(measurements, [&](const Measurement& measurement) {
    return measurement.stopped &&
           law.predict_ms(static_cast<double>(measurement.size)).value_or(0) < measurement.ms / 3;
  });
  return is_belied ? GrowthLaw{Order::kIrregular} : law;
}

}  // namespace judge::scale
