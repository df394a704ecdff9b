#include "judge/spec/walk/meet_totals.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <string>

#include "judge/spec/walk/cells.h"
#include "judge/spec/walk/lookahead.h"

namespace judge::spec {
namespace {

constexpr Int kMostOptionsTried = 128;

// Every element moves the same part of its way to its bound, which keeps the array's shape.
void meet_sum(Random& random, Interval allowed, std::vector<Int>& numbers,
              const std::function<Range(std::size_t)>& range_of) {
  const auto sum = [&] { return std::accumulate(numbers.begin(), numbers.end(), Wide{0}); };
  if (allowed.contains(sum())) return;
  const bool lowers = sum() > allowed.high;
  const Wide target = lowers ? allowed.high : allowed.low;
  const auto way = [&](std::size_t index) {
    const Range range = range_of(index);
    return Wide{lowers ? range.low : range.high} - numbers[index];
  };
  Wide room = 0;
  for (std::size_t index = 0; index < numbers.size(); ++index) room += way(index);
  Wide wanted = target - sum();
  for (; !kAnyInt.contains(2 * room) || !kAnyInt.contains(2 * wanted); room /= 2) wanted /= 2;
  for (std::size_t index = 0; room != 0 && index < numbers.size(); ++index)
    numbers[index] = range_of(index).clamp(numbers[index] + way(index) * wanted / room);
  Wide missing = target - sum();
  const std::size_t start = random.below(numbers.size());
  for (const Wide step : {Wide{1}, kHuge}) {
    for (std::size_t done = 0; done < numbers.size() && missing != 0; ++done) {
      const std::size_t index = (start + done) % numbers.size();
      const Int moved =
          range_of(index).clamp(numbers[index] + Interval{-step, step}.clamp(missing));
      missing -= Wide{moved} - numbers[index];
      numbers[index] = moved;
    }
  }
}

// Distinct values, each lowered by its rank, may be equal, and so can move freely.
void meet_distinct_sum(Random& random, Interval allowed, const Field& field, Value& value) {
  std::vector<Int>& numbers = value.numbers;
  if (allowed.contains(std::accumulate(numbers.begin(), numbers.end(), Wide{0}))) return;
  const Int count = std::ssize(numbers);
  const auto shift_by_rank = [&](Int sign) {
    std::ranges::sort(numbers);
    for (Int rank = 0; rank < count; ++rank) numbers[static_cast<std::size_t>(rank)] += sign * rank;
  };
  const Wide ranks = Wide{count} * (count - 1) / 2;
  shift_by_rank(-1);
  meet_sum(random, {allowed.low - ranks, allowed.high - ranks}, numbers, [&](std::size_t) {
    return Range{value.range.low, value.range.high - (count - 1)};
  });
  shift_by_rank(1);
  if (!field.is_ordered()) random.shuffle(numbers);
}

// What lies beyond the limit is folded back inside it, and one element reaches it if none does.
void meet_extreme(Random& random, const Total& total, Interval allowed, std::vector<Int>& numbers,
                  const std::function<Range(std::size_t)>& range_of) {
  if (allowed.empty()) return;
  const bool is_max = total.op() == Expr::Op::kMax;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    Range range = range_of(index);
    (is_max ? range.high : range.low) = range.clamp(is_max ? allowed.high : allowed.low);
    if (!range.empty() && !range.contains(numbers[index]))
      numbers[index] = range.clamp(range.low + remainder_of(numbers[index], range.width()));
  }
  if (std::ranges::any_of(numbers, [&](Int number) { return allowed.contains(number); })) return;
  const std::size_t index = random.below(numbers.size());
  numbers[index] = range_of(index).clamp(allowed.clamp(numbers[index]));
}

// Under a rule such as `sum(a) % n == 0`, the nearest sum that may do.
Interval nearest_allowed_sum(State& state, const Field& field, Id id, Interval allowed) {
  const Model& model = state.model;
  const Wide start = allowed.clamp(evaluate_terms(id, state));
  const Outlook settled{model, &state, field.id, std::nullopt, {}, id + 1};
  const auto may_be_met = [&](Id rule) { return may_hold(model.constraints[rule], settled); };
  const Value& value = state.values[field.id];
  const Interval possible =
      multiply({value.count(), value.count()}, {value.range.low, value.range.high});
  for (Wide distance = 0; distance <= value.count() + 1000; ++distance) {
    for (const Wide sum : {start - distance, start + distance}) {
      state.totals[id] = sum;
      if (possible.contains(sum) &&
          std::ranges::all_of(model.total_facts[id].constraints, may_be_met))
        return {sum, sum};
    }
  }
  return allowed;
}

// The places of an array or a word, for counting what they hold.
struct Places {
  std::vector<Int>& values;
  std::function<Range(std::size_t)> options;
  std::function<Int(std::size_t, Int)> value_of = [](std::size_t, Int option) { return option; };
  std::function<std::size_t(std::size_t)> twin = [](std::size_t index) { return index; };
};

class CountMeeter {
 public:
  CountMeeter(Random& random, const State& state, const Field& field, Places places)
      : random_(random), state_(state), field_(field), places_(std::move(places)) {
    for (const Id id : state.model.of(field).totals) {
      const std::vector<Int> more = matches_of(id);
      counted_.insert(counted_.end(), more.begin(), more.end());
    }
  }

  // Gives the count that it came to.
  Wide meet(Id total, Interval allowed) {
    const std::vector<Int> matches = matches_of(total);
    const auto is_match = [&](Int value) { return std::ranges::count(matches, value) > 0; };
    std::vector<Int>& values = places_.values;
    Wide count = std::ranges::count_if(values, is_match);
    if (allowed.contains(count) || allowed.empty() || matches.empty()) return count;
    const bool too_many = count > allowed.high;
    // What another total counts is changed last.
    std::vector<std::size_t> plain;
    std::vector<std::size_t> last_resort;
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (is_match(values[index]) == too_many)
        (too_many || !is_counted(values[index]) ? plain : last_resort).push_back(index);
    }
    for (std::vector<std::size_t>* candidates : {&plain, &last_resort}) {
      while (!candidates->empty() && !allowed.contains(count)) {
        std::swap(candidates->back(), (*candidates)[random_.below(candidates->size())]);
        const std::size_t index = candidates->back();
        candidates->pop_back();
        const std::size_t twin = places_.twin(index);
        const Wide after = count + (too_many ? -1 : 1) * (twin == index ? 1 : 2);
        if (is_match(values[index]) != too_many ||
            (too_many ? after < allowed.low : after > allowed.high))
          continue;
        const std::optional<Int> value = too_many ? filler(index, is_match) : match(index, matches);
        if (!value) continue;
        values[index] = values[twin] = *value;
        count = after;
      }
    }
    return count;
  }

 private:
  [[nodiscard]] std::vector<Int> matches_of(Id id) const {
    const Total& total = state_.model.totals[id];
    std::vector<Int> matches;
    if (const Expr* number = total.number())
      matches.push_back(kAnyInt.clamp(evaluate(*number, state_)));
    for (const char c : total.letters() ? *total.letters() : std::string())
      matches.push_back(field_.is_word() ? c : static_cast<Int>(field_.alphabet().find(c)));
    return matches;
  }

  [[nodiscard]] bool is_counted(Int value) const { return std::ranges::count(counted_, value) > 0; }

  template <typename Test>
  std::optional<Int> find_option(std::size_t index, Test suits) {
    const Range options = places_.options(index);
    if (options.empty()) return std::nullopt;
    Int option = random_.within(options);
    for (Int tried = 0; tried < std::min<Wide>(options.width(), kMostOptionsTried); ++tried) {
      const Int value = places_.value_of(index, option);
      if (suits(value)) return value;
      option = option == options.high ? options.low : option + 1;
    }
    return std::nullopt;
  }

  template <typename Test>
  std::optional<Int> filler(std::size_t index, Test is_match) {
    const std::optional<Int> plain =
        find_option(index, [&](Int each) { return !is_counted(each); });
    return plain ? plain : find_option(index, [&](Int each) { return !is_match(each); });
  }

  std::optional<Int> match(std::size_t index, const std::vector<Int>& matches) {
    if (field_.is_word())
      return find_option(index, [&](Int each) { return std::ranges::count(matches, each) > 0; });
    const Int value = matches[random_.below(matches.size())];
    return places_.options(index).contains(value) ? std::optional(value) : std::nullopt;
  }

  Random& random_;
  const State& state_;
  const Field& field_;
  Places places_;
  std::vector<Int> counted_;  // By any of the field's totals.
};

}  // namespace

void meet_totals(Random& random, State& state, const Field& field, bool fair) {
  const Model& model = state.model;
  Value& value = state.values[field.id];
  if (value.numbers.empty()) return;
  Cells cells(state, field);
  const auto range_of = [&](std::size_t index) { return cells.range(index); };
  Places places{value.numbers, range_of};
  places.twin = [&](std::size_t index) { return cells.mirror(index); };
  CountMeeter counts(random, state, field, std::move(places));
  for (const Id id : model.of(field).totals) {
    const Total& total = model.totals[id];
    if (field.is_word() && total.letters() != nullptr) continue;
    Interval allowed = Lookahead(state, field, fair).allowance(id, field.is_word() ? 0 : id);
    if (total.is_sum() && total.block == field.block && !field.is_word())
      allowed = nearest_allowed_sum(state, field, id, allowed);
    if (total.is_count()) {
      counts.meet(id, allowed);
    } else if (total.is_extreme()) {
      meet_extreme(random, total, allowed, value.numbers, range_of);
    } else if (field.is_unique() && !field.is_word() && field.indices.empty()) {
      meet_distinct_sum(random, allowed, field, value);
    } else {
      meet_sum(random, allowed, value.numbers, range_of);
    }
    if (total.block == field.block) state.totals[id] = evaluate_terms(id, state);
  }
}

void meet_letter_counts(Random& random, State& state, const Field& field, bool fair,
                        const std::vector<const Pattern*>& classes) {
  std::vector<std::string>& words = state.values[field.id].words;
  std::vector<Int> letters;
  for (const std::string& word : words) letters.insert(letters.end(), word.begin(), word.end());
  if (letters.size() != classes.size()) return;
  CountMeeter counts(random, state, field,
                     {letters,
                      [&](std::size_t at) {
                        return Range{0, std::ssize(classes[at]->alphabet) - 1};
                      },
                      [&](std::size_t at, Int option) {
                        return Int{classes[at]->alphabet[static_cast<std::size_t>(option)]};
                      }});
  for (const Id id : state.model.of(field).totals) {
    const Total& total = state.model.totals[id];
    if (total.letters() == nullptr) continue;
    Lookahead ahead(state, field, fair);
    if (field.dimensions.empty()) (void)ahead.allows(std::ssize(letters));
    const Wide count = counts.meet(id, ahead.allowance(id, id));
    if (total.block == field.block) state.totals[id] = count;
  }
  auto next = letters.begin();
  for (std::string& word : words) {
    for (char& c : word) c = static_cast<char>(*next++);
  }
}

}  // namespace judge::spec
