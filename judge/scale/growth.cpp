#include "judge/scale/growth.h"

#include <algorithm>
#include <ctime>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/spec/generate.h"

namespace judge::scale {
namespace {

using problem::Verdict;

// CPU time, the solution's and ours, so that a busy machine measures as much as an idle one.
constexpr double kSurveyBudgetMs = 8000;

double own_cpu_ms() { return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// The size that the bounds raise any smaller one to, or up to half less.
std::int64_t smallest_size(const spec::Spec& spec, std::int64_t largest) {
  const std::string least = spec::generate_at(spec, 1, 1, "random");
  std::int64_t size = 1;
  while (size <= largest / 2 && spec::generate_at(spec, 1, 2 * size, "random") == least) size *= 2;
  return size;
}

// Runs the solution on inputs of a given size and shape, and fills in a Growth.
class GrowthSurvey {
 public:
  GrowthSurvey(const TimedSolution& solution, const spec::Spec& spec, Growth& growth)
      : solution_(solution), spec_(spec), growth_(growth), limits_(growth.limits) {}

  void measure() {
    if (!measure_startup()) return;
    limits_.cpu = base::from_seconds(patience_ms(growth_.startup_ms) / 1e3);
    deadline_ms_ = spent_ms() + kSurveyBudgetMs + 40 * growth_.startup_ms;
    if (!growth_.largest_size) return measure_at_the_limits();
    smallest_ = smallest_size(spec_, *growth_.largest_size);
    growth_.tests = spec::tests_at_size(spec_, *growth_.largest_size);
    for (const std::string& shape : spec::shapes(spec_)) {
      if (growth_.failed_run) break;
      add_shape(shape);
    }
    if (!growth_.failed_run && !growth_.series.empty()) conclude();
  }

 private:
  [[nodiscard]] double spent_ms() const { return runs_ms_ + own_cpu_ms(); }

  // The least of up to `runs`, since other work can only add to a time. Dear runs, and those that
  // take no longer than starting up, are made once.
  std::optional<Measurement> time_input(std::string input, const std::string& shape,
                                        std::optional<std::int64_t> size, int runs,
                                        double cheap_ms) {
    solution_.progress(size ? fmt::format("timing n = {}, {}", base::format_count(*size), shape)
                            : "timing");
    const check::Test test{.label = "a generated input", .input = base::Bytes(std::move(input))};
    std::optional<Measurement> best;
    const double started_ms = runs_ms_;
    for (int run = 0; run < runs && runs_ms_ - started_ms <= cheap_ms; ++run) {
      const exam::Attempt attempt = solution_.run(test, limits_);
      const exam::CaseResult& result = attempt.result;
      const double ms = base::to_milliseconds(result.cpu);
      runs_ms_ += ms;
      const bool stopped = result.verdict == Verdict::kTimeLimit && deadline_ms_ &&
                           attempt.outcome.breach != exec::Breach::kWallTime;
      if (!stopped && result.verdict != Verdict::kAccepted) {
        if (is_refused(test)) return std::nullopt;
        growth_.verdict = result.verdict;
        growth_.message = result.message;
        growth_.failed_run = {shape, size, test, result};
        return std::nullopt;
      }
      if (!best || ms < best->ms) best = {size.value_or(0), ms, result.memory_bytes, stopped};
      if (deadline_ms_ && ms < growth_.startup_ms + noise_ms(growth_.startup_ms)) break;
    }
    return best;
  }

  // A spec may allow more than the problem's validators do, and then a failure proves nothing.
  bool is_refused(const check::Test& test) {
    const std::optional<spec::Fault> fault = solution_.validate(test.input);
    if (!fault) return false;
    growth_.notes.push_back("left out a run that failed on an invalid input: " + fault->message);
    return true;
  }

  bool measure_startup() {
    const bool sized = growth_.largest_size.has_value();
    const std::optional<Measurement> measurement =
        time_input(sized ? spec::generate_at(spec_, 1, 1, "random")
                         : spec::generate(spec_, 1, spec::Size::kMin),
                   "the smallest input", std::nullopt, 5, 400);
    if (measurement) growth_.startup_ms = measurement->ms;
    return measurement.has_value();
  }

  void measure_at_the_limits() {
    constexpr std::uint64_t kInputs = 4;
    Measurement slowest;
    for (std::uint64_t seed = 1; seed <= kInputs && !slowest.stopped; ++seed) {
      const std::optional<Measurement> measurement = time_input(
          spec::generate(spec_, seed, spec::Size::kMax), "an input at the limits", {}, 1, 0);
      if (!measurement) return;
      if (measurement->ms > slowest.ms) slowest = *measurement;
    }
    if (slowest.stopped) {
      growth_.notes.push_back(fmt::format("an input at the limits was stopped after {:.0f} ms",
                                          patience_ms(growth_.startup_ms)));
      return;
    }
    growth_.predicted_ms = slowest.ms;
    growth_.is_measured = true;
  }

  std::optional<Measurement> gauge(const std::string& shape, std::int64_t size) {
    if (growth_.failed_run || spent_ms() > deadline_ms_) return std::nullopt;
    std::string input;
    std::vector<spec::Shortfall> shortfalls;
    try {
      input = spec::generate_at(spec_, 1, size, shape, &shortfalls);
    } catch (const base::UserError& error) {
      growth_.notes.push_back(fmt::format("no {} input of size {} can be made: {}", shape,
                                          base::format_count(size), error.what()));
      return std::nullopt;
    }
    for (const spec::Shortfall& shortfall : shortfalls) {
      if (lowered_.insert(shortfall.name).second) growth_.notes.push_back(shortfall.text());
    }
    // A much smaller input would be fitted at the wrong size.
    if (!shortfalls.empty() && shortfalls[0].largest < size - size / 10) return std::nullopt;
    return time_input(std::move(input), shape, size, 3, 200);
  }

  std::vector<Measurement> climb_shape(const std::string& shape,
                                       const std::optional<Measurement>& known) {
    return climb(
        [&](std::int64_t size) {
          return known && known->size == size ? known : gauge(shape, size);
        },
        smallest_, *growth_.largest_size, growth_.startup_ms);
  }

  // The run of the slowest shape so far that others are compared with: the one at the limit, or
  // else the largest that is cheap.
  [[nodiscard]] std::optional<Timing> yardstick() const {
    if (growth_.series.empty()) return std::nullopt;
    std::vector<Timing> timings = timings_of(growth_.series[growth_.slowest].measurements);
    if (timings.empty()) return std::nullopt;
    if (static_cast<std::int64_t>(timings.back().size) == growth_.largest_size)
      return timings.back();
    while (timings.size() > 1 && timings.back().ms > 300 + 3 * growth_.startup_ms)
      timings.pop_back();
    return timings.back();
  }

  // A shape climbs only if it is clearly slower than the yardstick.
  void add_shape(const std::string& shape) {
    std::vector<Series>& series = growth_.series;
    const std::optional<Timing> rival = yardstick();
    std::vector<Measurement> measurements;
    std::optional<Measurement> top;
    if (rival) top = gauge(shape, static_cast<std::int64_t>(rival->size));
    if (series.empty() || (rival && top && top->ms > 1.5 * rival->ms + 5)) {
      measurements = climb_shape(shape, top);
      if (!measurements.empty()) growth_.slowest = series.size();
    } else if (top) {
      for (const std::int64_t size : {top->size / 4, top->size / 2}) {
        const bool is_worth_it = size > smallest_ && growth_.startup_ms < 25 && top->ms < 150;
        if (const auto lower = is_worth_it ? gauge(shape, size) : std::nullopt) {
          measurements.push_back(*lower);
        }
      }
      measurements.push_back(*top);
    }
    if (!measurements.empty()) {
      series.push_back({shape, std::move(measurements)});
    } else if (!growth_.failed_run) {
      growth_.notes.push_back(fmt::format("the shape '{}' was not tried", shape));
    }
  }

  void conclude() {
    const std::vector<Measurement>& measurements = growth_.series[growth_.slowest].measurements;
    const std::int64_t largest = *growth_.largest_size;
    growth_.law = law_of(measurements, growth_.startup_ms);
    // The smallest input's time would hold much more than starting up.
    if (smallest_ > 4 && smallest_ > measurements.back().size / 16) {
      growth_.law = {};
      growth_.notes.emplace_back("the sizes span too little; lower the least with --spec");
    }
    std::optional<double> one_test_ms = growth_.law.predict_ms(static_cast<double>(largest));
    if (measurements.back().size == largest && !measurements.back().stopped) {
      one_test_ms = 0;
      for (const Series& series : growth_.series) {
        one_test_ms = std::max(*one_test_ms, series.measurements.back().ms);
      }
      growth_.is_measured = growth_.tests == 1;
    }
    if (!one_test_ms) return;
    const double net_ms = std::max(*one_test_ms - growth_.startup_ms, 0.0);
    // Noise must not be multiplied into a forecast.
    if (growth_.tests > 1 && net_ms < 2 * noise_ms(growth_.startup_ms)) return measure_all_tests();
    growth_.predicted_ms = *one_test_ms + net_ms * static_cast<double>(growth_.tests - 1);
  }

  void measure_all_tests() {
    try {
      measure_at_the_limits();
    } catch (const base::UserError& error) {
      growth_.notes.push_back(fmt::format("no input at the limits can be made: {}", error.what()));
    }
  }

  const TimedSolution& solution_;
  const spec::Spec& spec_;
  Growth& growth_;
  std::set<std::string> lowered_;  // The sizes that have a note already.
  exec::Limits limits_;
  std::int64_t smallest_ = 1;
  double runs_ms_ = 0;
  std::optional<double> deadline_ms_;  // Set once runs have a limit of ours, not the problem's.
};

}  // namespace

std::optional<bool> Growth::fits() const {
  if (!predicted_ms) return std::nullopt;
  return *predicted_ms <= base::to_milliseconds(limits.cpu);
}

void survey_growth(const TimedSolution& solution, const spec::Spec& spec, Growth& growth) {
  GrowthSurvey(solution, spec, growth).measure();
}

}  // namespace judge::scale
