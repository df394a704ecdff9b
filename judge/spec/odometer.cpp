#include "judge/spec/odometer.h"

#include <algorithm>
#include <cmath>

#include "judge/spec/expression.h"
#include "judge/spec/steering.h"

namespace judge::spec {
namespace {

bool is_free(const Syntax& syntax, const Field& field) {
  // A row must differ from the line that ends its repeat.
  for (Id block = field.block; block != kNone; block = syntax.blocks[block].parent) {
    if (syntax.blocks[block].end == Block::End::kTerminator) return false;
  }
  return !field.is_used && !(field.is_arranged() && field.dimensions.empty());
}

}  // namespace

Odometer::Odometer(const State& state, bool counting)
    : state_(state), counting_(counting), lexicons_(state.values.size()) {
  for (const Field& field : state.syntax.fields) {
    if (field.kind == Kind::kWord && state.syntax.in_input(field))
      lexicons_[field.id] = Lexicon::of(field.pattern);
  }
}

bool Odometer::advance() {
  digits_.resize(position_);
  while (!digits_.empty() && ++digits_.back().value == digits_.back().count) digits_.pop_back();
  position_ = 0;
  weight_ = 1;
  duplicate_ = false;
  return !digits_.empty();
}

void Odometer::sample(Random& random) {
  random_ = &random;
  weight_ = 1;
  duplicate_ = false;
}

Wide Odometer::digit(Wide count) {
  if (count <= 1) return 0;
  if (random_ != nullptr) {
    weight_ *= static_cast<long double>(count);
    return random_->within({0, kAnyInt.clamp(count - 1)});
  }
  if (position_ == digits_.size()) digits_.push_back({0, count});
  return digits_[position_++].value;
}

// Outwards from the value nearest to zero: 0, 1, -1, 2, -2.
Int Odometer::choose(Range range) {
  const Wide index = digit(range.width());
  if (range.low >= 0) return static_cast<Int>(range.low + index);
  const Wide zero = range.clamp(0);
  const Wide pairs = std::min(range.high - zero, zero - range.low);
  if (index <= 2 * pairs)
    return static_cast<Int>(zero + (index % 2 == 1 ? (index + 1) / 2 : -index / 2));
  return static_cast<Int>(range.high - zero > pairs ? zero + index - pairs : zero - index + pairs);
}

std::size_t Odometer::form(const Part& line) {
  return static_cast<std::size_t>(digit(line.forms.size()));
}

Int Odometer::scalar(const Field& field, Range range) {
  if (counting_ && is_free(state_.syntax, field)) {
    weight_ *= static_cast<long double>(range.width());
    return range.low;
  }
  if (field.order != Order::kAny && field.branch == kNone && state_.progress[field.block].row > 0) {
    range.low = range.clamp(state_.values[field.id].number);
  }
  if (field.guards.empty() && field.totals.empty()) return choose(range);
  const std::optional<Int> low = first_viable(state_, field, range.low, range.high, false);
  if (!low) return range.low;
  return choose({*low, first_viable(state_, field, range.high, *low, false).value_or(*low)});
}

void Odometer::weigh(const Field& field, long double choices, Wide count) {
  const auto length = static_cast<long double>(count);
  if (!field.is_arranged()) weight_ *= std::pow(choices, length);
  if (field.order == Order::kSorted) choices += length - 1;
  for (long double done = 0; field.is_arranged() && done < length && std::isfinite(weight_);
       ++done) {
    weight_ *= std::max(choices - done, 0.0L);
    if (field.order != Order::kAny) weight_ /= done + 1;
  }
}

void Odometer::array(const Field& field, Value& value) {
  if (!state_.has_room(value.count())) return;
  if (value.rows == 0 && field.argument) {
    // A grid without rows does not show its width, so only the least one is listed.
    for (const Id id : names_in(field.dimensions[1])) {
      const std::optional<Measure>& measure = state_.syntax.fields[id].measure;
      duplicate_ |= measure && measure->axis == 1 && measure->argument == field.argument &&
                    state_.values[id].number != state_.values[id].range.low;
    }
  }
  if (field.kind == Kind::kWord) return choose_words(field, value);
  if (!counting_ || !is_free(state_.syntax, field))
    return choose_elements(field, value, value.range, value.numbers);
  weigh(field, static_cast<long double>(value.range.width()), value.count());
  for (Wide index = 0; index < value.count(); ++index)
    value.numbers.push_back(value.range.clamp(value.range.low + index));
}

void Odometer::choose_elements(const Field& field, Value& value, Range range,
                               std::vector<Int>& chosen) {
  std::vector<Wide> sums(field.totals.size());
  std::vector<Int> taken;  // In order.
  for (auto left = static_cast<Int>(value.count()); left > 0; --left) {
    Interval open{range.low, range.high};
    if (field.order == Order::kIncreasing) open.high -= left - 1;
    if (field.order != Order::kAny && !chosen.empty())
      open.low = Wide{chosen.back()} + (field.is_unique() ? 1 : 0);
    if (open.empty()) return;
    Range options{static_cast<Int>(open.low), static_cast<Int>(open.high)};
    if (!sums.empty()) options = narrow_by_totals(field, value, options, sums);
    if (options.empty()) return;
    if (!field.distinct || field.order != Order::kAny || !sums.empty()) {
      chosen.push_back(choose(options));
      continue;
    }
    if (options.width() <= std::ssize(taken)) return;
    Int number = choose({options.low, options.high - std::ssize(taken)});
    auto place = taken.begin();
    for (; place != taken.end() && *place <= number; ++place) ++number;
    taken.insert(place, number);
    chosen.push_back(number);
  }
}

// `sums` holds each total over the elements before the last, and is brought up to date.
Range Odometer::narrow_by_totals(const Field& field, const Value& value, Range range,
                                 std::vector<Wide>& sums) const {
  constexpr Range kNothing{1, 0};
  const Wide later = value.count() - std::ssize(value.numbers) - 1;
  for (std::size_t index = 0; index < sums.size(); ++index) {
    const Total& total = state_.syntax.totals[field.totals[index]];
    const Wide match = total.match ? evaluate(*total.match, state_) : 0;
    if (!value.numbers.empty())
      sums[index] += total.match ? Wide{value.numbers.back() == match} : value.numbers.back();
    const Interval whole = allowance(state_, total, false);
    const Interval step = total.match ? total.step : Interval{value.range.low, value.range.high};
    const Interval next{whole.low - sums[index] - later * step.high,
                        whole.high - sums[index] - later * step.low};
    const Interval wanted = !total.match    ? next
                            : next.low == 1 ? Interval{match, match}
                                            : Interval{range.low, range.high};
    if (!next.meets(step) || !wanted.meets({range.low, range.high})) return kNothing;
    range = {range.clamp(wanted.low), range.clamp(wanted.high)};
  }
  return range;
}

void Odometer::choose_words(const Field& field, Value& value) {
  const std::optional<Lexicon>& lexicon = lexicons_[field.id];
  if (!lexicon) {
    if (!counting_)
      state_.syntax.fail(field.at,
                         "this pattern is too long for its words to be listed; narrow it");
    exact_ = false;
    weigh(field, count_matches(field.pattern), value.count());
    value.words.assign(static_cast<std::size_t>(std::min<Wide>(
                           value.count(), kMaxValues / (field.pattern.shortest + 1))),
                       field.pattern.simplest());
    return;
  }
  const Range indices{0, static_cast<Int>(std::min(lexicon->size(), 1e18L)) - 1};
  std::vector<Int> chosen;
  if (counting_ && is_free(state_.syntax, field)) {
    weigh(field, lexicon->size(), value.count());
    for (Wide index = 0; index < value.count(); ++index) chosen.push_back(indices.clamp(index));
  } else {
    choose_elements(field, value, indices, chosen);
  }
  for (const Int index : chosen)
    value.words.push_back(
        lexicon->word(static_cast<long double>(index), field.order != Order::kAny));
}

}  // namespace judge::spec
