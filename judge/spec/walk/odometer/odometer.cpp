#include "judge/spec/walk/odometer/odometer.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "judge/spec/walk/bend.h"
#include "judge/spec/walk/cells.h"
#include "judge/spec/walk/tree.h"

namespace judge::spec {
namespace {

bool is_free(const Model& model, const Field& field) {
  // A row must differ from the line that ends its repeat.
  for (Id block = field.block; is_repeat(block); block = model.repeat(block).parent) {
    if (model.repeat(block).terminator()) return false;
  }
  return !model.of(field).is_used && !field.is_prime() && field.rules.empty() &&
         field.indices.empty() && model.of(field).guards.empty() &&
         !(field.is_arranged() && field.dimensions.empty());
}

}  // namespace

Odometer::Odometer(State& state, bool counting)
    : state_(state), counting_(counting), lexicons_(state.values.size()) {
  for (const Field& field : state.model.fields) {
    if (field.is_word() && state.model.in_input(field))
      lexicons_[field.id] = Lexicon::of(field.pattern());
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

std::size_t Odometer::form(const Line& line) {
  return static_cast<std::size_t>(digit(line.forms.size()));
}

Int Odometer::scalar(const Field& field, Range range) {
  if (counting_ && is_free(state_.model, field)) {
    weight_ *= static_cast<long double>(range.width());
    return range.low;
  }
  if (field.is_ordered() && !field.branch && state_.progress[field.block].row > 0) {
    (field.is_falling() ? range.high : range.low) = range.clamp(state_.values[field.id].number);
  }
  return choose(viable(field, range));
}

// Without its ends that no rule allows. One value is left even if none is allowed.
Range Odometer::viable(const Field& field, Range range) const {
  if (!state_.model.of(field).is_steered) return range;
  Lookahead ahead(state_, field);
  const std::optional<Int> low = ahead.first(range.low, range.high);
  if (!low) return {range.low, range.low};
  return {*low, ahead.first(range.high, *low).value_or(*low)};
}

void Odometer::weigh(const Field& field, long double choices, Wide count) {
  const auto length = static_cast<long double>(count);
  if (!field.is_arranged()) weight_ *= std::pow(choices, length);
  if (field.is_ordered() && !field.is_unique()) choices += length - 1;
  for (long double done = 0; field.is_arranged() && done < length && std::isfinite(weight_);
       ++done) {
    weight_ *= std::max(choices - done, 0.0L);
    if (field.is_ordered()) weight_ /= done + 1;
  }
}

void Odometer::array(const Field& field, Value& value) {
  if (!state_.has_room(value.count())) return;
  const FieldFacts& facts = state_.model.of(field);
  if (value.rows == 0 && facts.argument() != nullptr) {
    // A grid without rows does not show its width, so only the least one is listed.
    for (const Id id : names_in(field.dimensions[1])) {
      const Measure* measure = state_.model.field_facts[id].measure();
      duplicate_ |= measure != nullptr && measure->axis == 1 &&
                    measure->position == facts.argument()->position &&
                    state_.values[id].number != state_.values[id].range.low;
    }
  }
  if (facts.is_tree()) choose_tree(value);
  if (const auto* copy = field.rule<Rearranges>())
    return choose_rearrangement(field, copy->other, value);
  if (const auto* balanced = field.rule<Balanced>())
    return choose_balanced(field, balanced->pairs, value);
  if (field.is_word()) return choose_words(field, value);
  if (!counting_ || !is_free(state_.model, field))
    return choose_elements(field, value, value.range, value.numbers);
  weigh(field, static_cast<long double>(value.range.width()), value.count());
  for (Wide index = 0; index < value.count(); ++index)
    value.numbers.push_back(value.range.clamp(value.range.low + index));
  put_in_order(field, value.numbers);
}

void Odometer::choose_tree(Value& value) {
  const auto count = static_cast<std::size_t>(value.count());
  value.depths =
      grow_tree(count, [&](Range nodes) { return counting_ ? nodes.low : choose(nodes); });
  // The Catalan number.
  for (long double nodes = 1; counting_ && nodes <= count; ++nodes)
    weight_ = weight_ * (4 * nodes - 2) / (nodes + 1);
}

void Odometer::choose_balanced(const Field& field, const std::string& pairs, Value& value) {
  const Int length = field.is_word() ? choose(viable(field, value.range)) : value.columns;
  if (length % 2 != 0) return;
  std::string text;
  std::string closers;
  while (std::ssize(text) < length) {
    const std::size_t openers =
        std::ssize(text) + std::ssize(closers) < length ? pairs.size() / 2 : 0;
    const auto option = static_cast<std::size_t>(digit(openers + (closers.empty() ? 0 : 1)));
    if (option < openers) {
      text += pairs[2 * option];
      closers += pairs[2 * option + 1];
    } else {
      text += closers.back();
      closers.pop_back();
    }
  }
  set_text(field, value, std::move(text));
}

void Odometer::choose_rearrangement(const Field& field, Id other, Value& value) {
  const Rearrangement rearrangement(state_, field, other);
  std::vector<Int> keys = rearrangement.pool();
  if (field.is_ordered() && !field.dimensions.empty()) {
    put_in_order(field, keys);
    return rearrangement.assign(value, std::move(keys));
  }
  std::map<Int, std::size_t> counts;
  for (const Int key : keys) ++counts[key];
  std::vector<std::pair<Int, std::size_t>> left(counts.begin(), counts.end());
  for (Int& key : keys) {
    auto& chosen = left[static_cast<std::size_t>(digit(left.size()))];
    key = chosen.first;
    if (--chosen.second > 0) continue;
    chosen = left.back();
    left.pop_back();
  }
  rearrangement.assign(value, std::move(keys));
}

// `range` is of the field's numbers, or of the indices of its words. Stops short at a dead end.
void Odometer::choose_elements(const Field& field, Value& value, Range range,
                               std::vector<Int>& chosen) {
  Cells cells(state_, field);
  Lookahead ahead(state_, field);
  const bool is_plain = field.is_word() || (!cells.border && !cells.diagonal);
  std::vector<Wide> sums(field.is_word() || !is_plain ? 0 : state_.model.of(field).totals.size());
  std::vector<Int> taken;  // In order.
  for (auto left = static_cast<Int>(value.count()); left > 0; --left) {
    const std::size_t index = chosen.size();
    Interval open{range.low, range.high};
    if (field.is_ordered() && !field.dimensions.empty()) {
      const Wide gap = field.is_unique() ? 1 : 0;
      if (field.is_falling()) {
        open = {open.low + gap * (left - 1), index == 0 ? open.high : chosen.back() - gap};
      } else {
        open = {index == 0 ? open.low : chosen.back() + gap, open.high - gap * (left - 1)};
      }
    }
    if (!field.is_word()) {
      const Range own = cells.range(index);
      if (cells.is_fixed(index)) {
        chosen.push_back(own.low);
        continue;
      }
      open = {std::max<Wide>(open.low, own.low), std::min<Wide>(open.high, own.high)};
    }
    if (open.empty()) return;
    Range options{static_cast<Int>(open.low), static_cast<Int>(open.high)};
    if (!sums.empty()) options = narrow_by_totals(field, value, options, sums);
    if (options.empty()) return;
    const bool is_filtered =
        !field.is_word() && (field.is_prime() || !state_.model.of(field).guards.empty());
    if (cells.mirror(index) < index) {
      chosen.push_back(chosen[cells.mirror(index)]);
      continue;
    }
    if (!field.is_unique() || field.is_ordered() || !sums.empty() || is_filtered ||
        !field.indices.empty()) {
      const Int number = choose(is_filtered ? viable(field, options) : options);
      if (is_filtered && !ahead.allows(number)) return;
      chosen.push_back(number);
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
    const Id id = state_.model.of(field).totals[index];
    const Total& total = state_.model.totals[id];
    if (total.is_extreme()) continue;
    const auto term = [&](Int number) -> Wide {
      if (const std::string* letters = total.letters())
        return letters->find(field.alphabet()[static_cast<std::size_t>(number)]) !=
               std::string::npos;
      return total.is_sum() ? number : Wide{number == evaluate(*total.number(), state_)};
    };
    if (!value.numbers.empty()) sums[index] += term(value.numbers.back());
    const Interval whole = Lookahead(state_, field).allowance(id);
    const Interval step =
        total.is_sum() ? Interval{value.range.low, value.range.high} : Interval{0, 1};
    const Interval next{whole.low - sums[index] - later * step.high,
                        whole.high - sums[index] - later * step.low};
    Interval wanted = total.is_sum() ? next : kUnbounded;
    if (next.low == 1 && total.number() != nullptr)
      wanted.low = wanted.high = evaluate(*total.number(), state_);
    if (!next.meets(step) || !wanted.meets({range.low, range.high})) return kNothing;
    range = {range.clamp(wanted.low), range.clamp(wanted.high)};
  }
  return range;
}

void Odometer::choose_words(const Field& field, Value& value) {
  const std::optional<Lexicon>& lexicon = lexicons_[field.id];
  if (!lexicon) {
    if (!counting_)
      state_.model.fail(field.at, "this pattern is too long for its words to be listed; narrow it");
    exact_ = false;
    weigh(field, field.pattern().ways(), value.count());
    value.words.assign(static_cast<std::size_t>(std::min<Wide>(
                           value.count(), kMaxValues / (field.pattern().shortest + 1))),
                       field.pattern().simplest());
    return;
  }
  const auto first_of_length = [&](Int length) {
    return static_cast<Int>(std::min(lexicon->count_shorter(length), 1e18L));
  };
  const bool by_length = field.dimensions.empty() && !field.is_ordered();
  const Range lengths = by_length ? viable(field, value.range) : value.range;
  const Range indices{first_of_length(lengths.low), first_of_length(lengths.high + 1) - 1};
  std::vector<Int> chosen;
  if (counting_ && is_free(state_.model, field)) {
    weigh(field, lexicon->size(), value.count());
    for (Wide index = 0; index < value.count(); ++index) chosen.push_back(indices.clamp(index));
    put_in_order(field, chosen);
  } else {
    choose_elements(field, value, indices, chosen);
  }
  for (const Int index : chosen)
    value.words.push_back(lexicon->word(static_cast<long double>(index), field.is_ordered()));
}

}  // namespace judge::spec
