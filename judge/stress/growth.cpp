#include "judge/stress/growth.h"

#include <algorithm>
#include <ctime>
#include <utility>

#include <fmt/core.h>

#include "judge/grade/examiner.h"
#include "judge/grade/validation.h"
#include "judge/spec/syntax.h"
#include "judge/stress/growth_sizes.h"

namespace judge::stress {
namespace {

using grade::Verdict;

// CPU time, the solution's and ours, so that a busy machine measures as much as an idle one.
constexpr double kSurveyBudgetMs = 8000;

double own_cpu_ms() { return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// Runs the solution on inputs of a given size and shape, and fills in a Growth.
class GrowthSurvey {
 public:
  GrowthSurvey(const grade::Exam& exam, const spec::Spec& spec, const lang::Program& program,
               const std::function<void(std::string_view)>& progress, Growth& growth)
      : exam_(exam), spec_(spec), program_(program), progress_(progress), growth_(growth) {}

  void measure() {
    if (!measure_startup()) return;
    exec::Limits limits = growth_.limits;
    limits.cpu = base::from_seconds(patience_ms(growth_.startup_ms) / 1e3);
    examiner_.emplace(exam_, program_, limits);
    deadline_ms_ = spent_ms() + kSurveyBudgetMs + 40 * growth_.startup_ms;
    if (!growth_.largest_size) return measure_at_the_limits();
    smallest_ = smallest_size(spec_, *growth_.largest_size);
    growth_.tests = tests_at_full_size(spec_, *growth_.largest_size);
    for (const std::string& shape : spec::shapes(spec_)) {
      if (growth_.breakdown) break;
      add_shape(shape);
    }
    if (!growth_.breakdown && !growth_.series.empty()) conclude();
  }

 private:
  [[nodiscard]] double spent_ms() const { return runs_ms_ + own_cpu_ms(); }

  // The least of up to `runs`, since other work can only add to a time. Dear runs, and those that
  // take no longer than starting up, are made once.
  std::optional<Reading> time_input(std::string input, const std::string& shape,
                                    std::optional<std::int64_t> size, int runs, double cheap_ms) {
    progress_(size ? fmt::format("timing n = {}, {}", base::format_count(*size), shape) : "timing");
    const grade::Test test{.label = "a generated input", .input = base::Bytes(std::move(input))};
    std::optional<Reading> best;
    const double started_ms = runs_ms_;
    for (int run = 0; run < runs && runs_ms_ - started_ms <= cheap_ms; ++run) {
      const grade::Attempt attempt = examiner_->judge(test);
      const grade::CaseResult& result = attempt.result;
      const double ms = base::to_milliseconds(result.cpu);
      runs_ms_ += ms;
      const bool stopped = result.verdict == Verdict::kTimeLimit && deadline_ms_ &&
                           attempt.outcome.breach != exec::Breach::kWallTime;
      if (!stopped && result.verdict != Verdict::kAccepted) {
        if (is_refused(test)) return std::nullopt;
        growth_.verdict = result.verdict;
        growth_.message = result.message;
        growth_.breakdown = {shape, size, test, result};
        return std::nullopt;
      }
      if (!best || ms < best->ms) best = {size.value_or(0), ms, result.memory_bytes, stopped};
      if (deadline_ms_ && ms < growth_.startup_ms + noise_ms(growth_.startup_ms)) break;
    }
    return best;
  }

  // A spec may allow more than the problem's validators do, and then a failure proves nothing.
  bool is_refused(const grade::Test& test) {
    const std::optional<spec::Fault> fault =
        grade::InputValidator(exam_).run_validators(test.input);
    if (!fault) return false;
    growth_.notes.push_back("left out a run that failed on an invalid input: " + fault->message);
    return true;
  }

  bool measure_startup() {
    examiner_.emplace(exam_, program_, growth_.limits);
    const bool sized = growth_.largest_size.has_value();
    const std::optional<Reading> reading =
        time_input(sized ? spec::generate_at(spec_, 1, 1, "random")
                         : spec::generate(spec_, 1, spec::Size::kMin),
                   "the smallest input", std::nullopt, 5, 400);
    if (reading) growth_.startup_ms = reading->ms;
    return reading.has_value();
  }

  void measure_at_the_limits() {
    constexpr std::uint64_t kInputs = 4;
    Reading slowest;
    for (std::uint64_t seed = 1; seed <= kInputs && !slowest.stopped; ++seed) {
      const std::optional<Reading> reading = time_input(
          spec::generate(spec_, seed, spec::Size::kMax), "an input at the limits", {}, 1, 0);
      if (!reading) return;
      if (reading->ms > slowest.ms) slowest = *reading;
    }
    if (slowest.stopped) {
      growth_.notes.push_back(fmt::format("an input at the limits was stopped after {:.0f} ms",
                                          patience_ms(growth_.startup_ms)));
      return;
    }
    growth_.predicted_ms = slowest.ms;
    growth_.is_measured = true;
  }

  std::optional<Reading> gauge(const std::string& shape, std::int64_t size) {
    if (growth_.breakdown || spent_ms() > deadline_ms_) return std::nullopt;
    std::string input;
    try {
      input = spec::generate_at(spec_, 1, size, shape);
    } catch (const base::UserError& error) {
      growth_.notes.push_back(fmt::format("no {} input of size {} can be made: {}", shape,
                                          base::format_count(size), error.what()));
      return std::nullopt;
    }
    return time_input(std::move(input), shape, size, 3, 200);
  }

  std::vector<Reading> climb_shape(const std::string& shape, const std::optional<Reading>& known) {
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
    std::vector<Timing> timings = timings_of(growth_.series[growth_.slowest].readings);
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
    std::vector<Reading> readings;
    std::optional<Reading> top;
    if (rival) top = gauge(shape, static_cast<std::int64_t>(rival->size));
    if (series.empty() || (rival && top && top->ms > 1.5 * rival->ms + 5)) {
      readings = climb_shape(shape, top);
      if (!readings.empty()) growth_.slowest = series.size();
    } else if (top) {
      for (const std::int64_t size : {top->size / 4, top->size / 2}) {
        const bool is_worth_it = size > smallest_ && growth_.startup_ms < 25 && top->ms < 150;
        if (const auto lower = is_worth_it ? gauge(shape, size) : std::nullopt) {
          readings.push_back(*lower);
        }
      }
      readings.push_back(*top);
    }
    if (!readings.empty()) {
      series.push_back({shape, std::move(readings)});
    } else if (!growth_.breakdown) {
      growth_.notes.push_back(fmt::format("the shape '{}' was not tried", shape));
    }
  }

  void conclude() {
    const std::vector<Reading>& readings = growth_.series[growth_.slowest].readings;
    const std::int64_t largest = *growth_.largest_size;
    growth_.law = law_of(readings, growth_.startup_ms);
    // The smallest input's time would hold much more than starting up.
    if (smallest_ > 4 && smallest_ > readings.back().size / 16) {
      growth_.law = {};
      growth_.notes.emplace_back("the sizes span too little; lower the least with --spec");
    }
    std::optional<double> one_test_ms = growth_.law.predict_ms(static_cast<double>(largest));
    if (readings.back().size == largest && !readings.back().stopped) {
      one_test_ms = 0;
      for (const Series& series : growth_.series) {
        one_test_ms = std::max(*one_test_ms, series.readings.back().ms);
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

  const grade::Exam& exam_;
  const spec::Spec& spec_;
  const lang::Program& program_;
  const std::function<void(std::string_view)>& progress_;
  Growth& growth_;
  std::optional<grade::Examiner> examiner_;
  std::int64_t smallest_ = 1;
  double runs_ms_ = 0;
  std::optional<double> deadline_ms_;  // Set once runs have a limit of ours, not the problem's.
};

}  // namespace

std::optional<bool> Growth::fits() const {
  if (!predicted_ms) return std::nullopt;
  return *predicted_ms <= base::to_milliseconds(limits.cpu);
}

Growth measure_growth(const grade::Exam& exam, const spec::Spec& spec, const lang::Source& source,
                      const std::function<void(std::string_view)>& progress) {
  spec.syntax().require_generable();
  progress("compiling");
  const lang::Build build = exam.build_solution(source);
  Growth growth{.problem = exam.problem().id,
                .solution = source.path,
                .language = build.language,
                .largest_size = spec::largest_size(spec)};
  if (!build.program) {
    growth.verdict = Verdict::kCompileError;
    growth.message = build.diagnostics;
    return growth;
  }
  growth.limits = exam.limits_for(*build.program);
  GrowthSurvey(exam, spec, *build.program, progress, growth).measure();
  return growth;
}

}  // namespace judge::stress
