#include "judge/spec/enumerate.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/spec/walk/odometer/odometer.h"
#include "judge/spec/walk/text/writer.h"

namespace judge::spec {
namespace {

constexpr Int kCountingBudget = 1'000'000;  // Values walked.
constexpr Int kMostWasted = 30'000'000;     // Values walked into dead ends in a row.
constexpr long double kAstronomical = 1e30L;

InputCount estimate_by_sampling(Walker& walker, Odometer& odometer, const State& state,
                                long double counted) {
  Random random(1);
  long double sum = 0;
  long double samples = 0;
  for (Int spent = 0; spent < kCountingBudget; spent += state.spent + 1, ++samples) {
    odometer.sample(random);
    const bool valid = walker.walk();
    // Random choices seldom complete a large tree, but by then the count is past any use.
    if (odometer.weight() > kAstronomical || (!valid && walker.violation().too_large))
      return {kAstronomical, InputCount::Kind::kAtLeast};
    if (valid) sum += odometer.weight();
  }
  if (sum / samples <= counted) return {counted, InputCount::Kind::kAtLeast};
  return {sum / samples, InputCount::Kind::kEstimate};
}

}  // namespace

std::string InputCount::text() const {
  if (value > 1e4900L) return "more than 1e4900";
  const char* const prefix = kind == Kind::kAtLeast                      ? "more than "
                             : kind == Kind::kEstimate || value >= 1e18L ? "about "
                                                                         : "";
  if (value >= 1e18L) return prefix + base::replace_all(fmt::format("{:.2g}", value), "+", "");
  const long double unit = kind == Kind::kEstimate && value >= 100
                               ? std::pow(10.0L, std::floor(std::log10(value)) - 1)
                               : 1;
  return prefix + base::format_count(
                      static_cast<std::uint64_t>(std::round(std::round(value / unit) * unit)));
}

InputCount count_inputs(const Spec& spec) {
  spec.model().require_generable();
  State state(spec.model());
  Odometer odometer(state, true);
  Walker walker(state, odometer);
  long double counted = 0;
  for (Int spent = 0; spent < kCountingBudget && std::isfinite(counted); spent += state.spent + 1) {
    const bool valid = walker.walk();
    if (!valid && walker.violation().too_large) return {kAstronomical, InputCount::Kind::kAtLeast};
    if (valid && !odometer.is_duplicate()) counted += odometer.weight();
    if (!odometer.advance())
      return {counted,
              odometer.is_exact() ? InputCount::Kind::kExact : InputCount::Kind::kEstimate};
  }
  if (counted > kAstronomical) return {counted, InputCount::Kind::kAtLeast};
  return estimate_by_sampling(walker, odometer, state, counted);
}

class Enumerator::Position {
 public:
  explicit Position(const Spec& spec)
      : spec_(spec),
        state_(spec.model()),
        odometer_(state_, false),
        writer_(writer_for(state_)),
        walker_(state_, odometer_, {writer_.get()}) {
    spec.model().require_generable();
  }

  bool next(std::string& input) {
    for (Int wasted = 0; more_; wasted += state_.spent) {
      writer_->clear();
      const bool valid = walker_.walk();
      const Violation& violation = walker_.violation();
      if (!valid && violation.too_large) spec_.model().fail(violation.at, violation.message);
      if (wasted > kMostWasted)
        spec_.model().fail(
            violation.at, "too few inputs meet this rule for them to be listed; narrow the ranges");
      const bool is_new = valid && !odometer_.is_duplicate();
      more_ = odometer_.advance();
      if (!is_new) continue;
      writer_->finish(input);
      return true;
    }
    return false;
  }

 private:
  Spec spec_;
  State state_;
  Odometer odometer_;
  std::unique_ptr<Writer> writer_;
  Walker walker_;
  bool more_ = true;
};

Enumerator::Enumerator(const Spec& spec) : position_(std::make_unique<Position>(spec)) {}
Enumerator::~Enumerator() = default;

bool Enumerator::next(std::string& input) { return position_->next(input); }

}  // namespace judge::spec
