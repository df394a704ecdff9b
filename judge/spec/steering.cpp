#include "judge/spec/steering.h"

#include <algorithm>
#include <numeric>

#include "judge/spec/expression.h"

namespace judge::spec {
namespace {

// Halves a range of candidates, skipping each half in which some rule cannot hold.
class ViableSearch {
 public:
  ViableSearch(const State& state, const Field& field, bool fair)
      : state_(state), field_(field), fair_(fair) {}

  std::optional<Int> first(Int start, Int end) {
    // Intervals can be too coarse to exclude anything; the walker then has the last word.
    if (steps_left_-- <= 0) return start;
    if (!may_suit({std::min(start, end), std::max(start, end)})) return std::nullopt;
    if (start == end) return start;
    const Int middle = std::midpoint(start, end);
    const std::optional<Int> near = first(start, middle);
    return near ? near : first(middle + (start < end ? 1 : -1), end);
  }

  [[nodiscard]] bool may_suit(Interval candidates) const {
    const Syntax& syntax = state_.syntax;
    const Outlook outlook{syntax, &state_, field_.id, candidates};
    return std::ranges::all_of(field_.guards,
                               [&](Id id) { return may_hold(syntax.conditions[id], outlook); }) &&
           std::ranges::all_of(field_.totals, [&](Id id) {
             const Total& total = syntax.totals[id];
             Interval term = estimate(total.term, outlook);
             if (total.match && total.trigger == field_.id) {
               const Interval match = estimate(*total.match, outlook);
               term = {Wide{!may_hold(term, Comparison::kUnequal, match)}, Wide{term.meets(match)}};
             }
             return (total.match && total.trigger != field_.id) ||
                    term.meets(allowance(state_, total, fair_));
           });
  }

 private:
  const State& state_;
  const Field& field_;
  bool fair_;
  int steps_left_ = 300;
};

void meet_sum(Random& random, Interval allowed, Value& value) {
  std::vector<Int>& numbers = value.numbers;
  const auto sum = [&] { return std::accumulate(numbers.begin(), numbers.end(), Wide{0}); };
  if (allowed.contains(sum())) return;
  const Wide target = sum() > allowed.high ? allowed.high : allowed.low;
  const Int bound = sum() > target ? value.range.low : value.range.high;
  // Every element moves the same part of its way to the bound, which keeps the shape.
  Wide room = Wide{bound} * std::ssize(numbers) - sum();
  Wide wanted = target - sum();
  if (room == 0) return;
  for (; !kAnyInt.contains(2 * room) || !kAnyInt.contains(2 * wanted); room /= 2) wanted /= 2;
  for (Int& number : numbers)
    number = value.range.clamp(number + (room == 0 ? 0 : (Wide{bound} - number) * wanted / room));
  Wide missing = target - sum();
  const std::size_t start = random.below(numbers.size());
  for (const Wide step : {Wide{1}, kHuge}) {
    for (std::size_t done = 0; done < numbers.size() && missing != 0; ++done) {
      Int& number = numbers[(start + done) % numbers.size()];
      const Int moved = value.range.clamp(number + Interval{-step, step}.clamp(missing));
      missing -= Wide{moved} - number;
      number = moved;
    }
  }
}

// `counted` holds the values of all the array's counts, which must not be disturbed.
void meet_count(Random& random, Interval allowed, Wide match, const std::vector<Wide>& counted,
                Value& value) {
  const auto is_counted = [&](Int number) {
    return std::ranges::find(counted, Wide{number}) != counted.end();
  };
  const Wide count =
      std::ranges::count_if(value.numbers, [&](Int number) { return number == match; });
  if (allowed.contains(count) || !value.range.contains(match)) return;
  const bool too_many = count > allowed.high;
  std::vector<std::size_t> plain;
  std::vector<std::size_t> last_resort;
  for (std::size_t index = 0; index < value.numbers.size(); ++index) {
    const Int number = value.numbers[index];
    if ((number == match) == too_many)
      (too_many || !is_counted(number) ? plain : last_resort).push_back(index);
  }
  random.shuffle(plain);
  random.shuffle(last_resort);
  plain.insert(plain.end(), last_resort.begin(), last_resort.end());
  plain.resize(static_cast<std::size_t>(
      std::min<Wide>(plain.size(), too_many ? count - allowed.high : allowed.low - count)));
  const bool has_filler = value.range.width() > std::ssize(counted);
  for (const std::size_t index : plain) {
    Int& number = value.numbers[index];
    if (!too_many) number = static_cast<Int>(match);
    while (too_many && value.range.width() > 1 &&
           (has_filler ? is_counted(number) : number == match))
      number = random.within(value.range);
  }
}

}  // namespace

Interval allowance(const State& state, const Total& total, bool fair) {
  const Syntax& syntax = state.syntax;
  if (total.condition == kNone) return {-kHuge, kHuge};
  const Condition& condition = syntax.conditions[total.condition];
  const Field& trigger = syntax.fields[total.trigger];
  // A limit may name the fields before the trigger only if it is on the trigger's own line.
  const Outlook outlook{syntax, &state, trigger.id, {trigger.bounds.low, trigger.bounds.high}};
  Interval left = allowed_by(condition.comparison, estimate(condition.right, outlook));
  if (trigger.block == total.block) return left;
  const Wide so_far = state.totals[condition.left.id];
  left = {left.low - so_far, left.high - so_far};

  Wide rows = 1;  // This one included.
  for (Id block = trigger.block; block != total.block; block = syntax.blocks[block].parent) {
    rows = std::min<Wide>(rows * (state.progress[block].rows - state.progress[block].row),
                          kAnyInt.high);
  }
  const bool is_simple = trigger.is_scalar() && syntax.blocks[trigger.block].parent == total.block;
  if (!is_simple && !fair) return {-kHuge, total.step.low < 0 ? kHuge : left.high};
  Interval later = multiply({total.may_skip ? 0 : rows - 1, rows - 1}, total.step);
  if (!trigger.is_scalar()) later = multiply(later, {1, state.values[trigger.id].count()});
  Interval allowed{left.low - later.high, left.high - later.low};
  if (fair && !total.match && total.step.low >= 0)
    allowed.high = std::min(allowed.high, std::max(allowed.low, left.high / rows));
  return allowed;
}

std::optional<Int> first_viable(const State& state, const Field& field, Int start, Int end,
                                bool fair) {
  ViableSearch search(state, field, fair);
  return search.may_suit({start, start}) ? start : search.first(start, end);
}

void meet_totals(Random& random, const State& state, const Field& field, bool fair, Value& value) {
  if (field.totals.empty() || value.numbers.empty()) return;
  std::vector<Wide> counted;
  for (const Id id : field.totals) {
    if (const auto& match = state.syntax.totals[id].match)
      counted.push_back(evaluate(*match, state));
  }
  for (const Id id : field.totals) {
    const Total& total = state.syntax.totals[id];
    const Interval allowed = allowance(state, total, fair);
    if (total.match) {
      meet_count(random, allowed, evaluate(*total.match, state), counted, value);
    } else {
      meet_sum(random, allowed, value);
    }
  }
  if (field.order != Order::kAny) std::ranges::sort(value.numbers);
}

}  // namespace judge::spec
