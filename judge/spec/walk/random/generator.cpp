#include "judge/spec/walk/random/generator.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "judge/spec/walk/lookahead.h"

namespace judge::spec {

namespace {

// The highest value for which `works` is true, if that is so up to some value; else the lowest.
template <typename Test>
Int highest_that(Range range, Test works) {
  if (works(range.high)) return range.high;
  while (range.low < range.high) {
    const Int middle = std::midpoint(range.high, range.low);
    range = works(middle) ? Range{middle, range.high} : Range{range.low, middle - 1};
  }
  return range.low;
}

}  // namespace

Generator::Generator(State& state, Random& random)
    : ceilings(state.values.size(), kAnyInt.high),
      state_(state),
      model_(state.model),
      random_(random),
      columns_(state.values.size()),
      spent_before_(state.progress.size()) {}

void Generator::follow(const Plan& plan) {
  plan_ = plan;
  retries_ = 0;
  spent_before_line_ = 0;
  peaks.assign(ceilings.size(), 0);
  block_ = kInputBlock;
  field_ = nullptr;
  // At the limits, every other input with some tests lets the first rows take all.
  fair_ = plan.sizes == Plan::Sizes::kUpToCap
              ? !random_.one_in(4)
              : plan.tests != Plan::Tests::kSome || static_cast<int>(plan.fill) % 2 == 1;
}

std::vector<Id> Generator::sizes_at_fault() const {
  Expr place = field_ == nullptr ? constant(0) : name_of(field_->id) + element_count(*field_);
  for (Id block = block_; is_repeat(block); block = model_.repeat(block).parent)
    place = std::move(place) + model_.repeat(block).count;
  std::vector<bool> is_behind(model_.fields.size());
  for (const Id id : model_.fields_behind(place)) is_behind[id] = true;
  std::vector<Id> sizes;
  for (Id id = is_behind.size(); id-- > 0;) {
    const Field& field = model_.fields[id];
    const FieldFacts& facts = model_.of(field);
    if (!is_behind[id]) continue;
    if (!field.is_index() && (facts.is_size || field.is_word())) sizes.insert(sizes.begin(), id);
    const Expr& holding_up = field.is_index() ? facts.high : facts.low;
    for (const Id name : model_.fields_behind(holding_up)) is_behind[name] = true;
  }
  return sizes;
}

bool Generator::retry_line() {
  // Lines of single values are cheap to draw again; a failing array ends the attempt sooner.
  constexpr Int kShortLine = 1000;
  const bool is_cheap = state_.spent - spent_before_line_ < kShortLine * ++retries_;
  const bool may_be_taken =
      field_ != nullptr && !field_->is_scalar() && !model_.of(*field_).row_sets.empty();
  return retries_ <= (!is_cheap ? 2 : may_be_taken ? 300 : 30) && state_.spent < kMaxValues / 2;
}

void Generator::end_line(const Form& /*form*/) {
  retries_ = 0;
  spent_before_line_ = state_.spent;
}

// Sees early that rows like those so far will not all fit.
bool Generator::begin_row(const Repeat& body) {
  const Progress& progress = state_.progress[body.id];
  if (std::has_single_bit(static_cast<std::uint64_t>(progress.row)) && plan_.is_at_top() &&
      (fair_ || model_.totals.empty())) {
    const Wide each = (state_.spent - spent_before_[body.id]) / progress.row;
    if (!state_.has_room(each * (progress.rows - progress.row))) state_.overflow();
  }
  return true;
}

// Rows share the cap, but each keeps enough of it to be interesting.
Int Generator::cap_for(const Field& field) const {
  Int share = plan_.cap;
  for (Id block = field.block; plan_.sizes != Plan::Sizes::kHighest && is_repeat(block);
       block = model_.repeat(block).parent)
    share /= std::max<Int>(state_.progress[block].rows, 1);
  const Int most = !field.is_open()  ? kAnyInt.high
                   : field.is_word() ? field.pattern().largest_repetition()
                                     : kOpenSize;
  return std::min({ceilings[field.id], most, std::max(share, std::min<Int>(plan_.cap, 5))});
}

Range Generator::capped_values(const Field& field, Range range, Int count) const {
  constexpr int kRetriesUnderCap = 10;
  return retries_ > kRetriesUnderCap
             ? range
             : under_value_cap(model_, field, range, plan_.value_cap, count);
}

Fill Generator::fill() const {
  return retries_ == 0 ? plan_.fill : retries_ % 4 == 2 ? Fill::kLeaning : Fill::kRandom;
}

Skeleton Generator::skeleton() {
  if (plan_.fill != Fill::kLeaning) return plan_.skeleton;
  return random_.one_in(2) ? Skeleton::kRandom
                           : static_cast<Skeleton>(random_.below(kSkeletonNames.size()));
}

std::size_t Generator::form(const Line& line) {
  const Field& choice = model_.fields[line.choice.value()];
  const Range forms = model_.of(choice).bounds;
  Int wish = random_.within(forms);
  if (advisor() != nullptr) wish = forms.clamp(advisor()->value(state_, choice, forms, wish));
  return static_cast<std::size_t>(steer(choice, wish, forms, fair_));
}

Int Generator::scalar(const Field& field, Range range) {
  // Most values of a large input were planned as a column, and nothing steers them.
  const Column& column = columns_[field.id];
  if (column.is_final && retries_ == 0)
    return std::min(range.high, std::max(range.low, column.numbers[row_of(field)]));
  return steered_scalar(field, range);
}

Int Generator::steered_scalar(const Field& field, Range range) {
  const bool is_size = model_.of(field).is_size;
  field_ = &field;
  block_ = field.block;
  std::vector<Int>& column = columns_[field.id].numbers;
  const std::size_t row = row_of(field);
  if (!column.empty() && field.is_ordered() && row > 0) {
    // The column was planned without the rest of each row, so it follows what the rows became.
    const Wide gap = field.is_unique() ? 1 : 0;
    range = field.is_falling() ? Range{range.low, range.clamp(column[row - 1] - gap)}
                               : Range{range.clamp(column[row - 1] + gap), range.high};
  }
  const bool is_planned = !column.empty() && (retries_ == 0 || field.is_ordered());
  const Int wish = is_planned ? range.clamp(column[row])
                   : is_size  ? propose_size(field, range)
                              : propose_value(field, range);
  const Int value = steer(field, wish, range, fair_ && !(is_planned && field.is_unique()));
  if (!column.empty()) column[row] = value;
  if (is_size) peaks[field.id] = std::max(peaks[field.id], value);
  return value;
}

Int Generator::steer(const Field& field, Int wish, Range range, bool fair) {
  if (!model_.of(field).is_steered) return wish;
  wish = nearest_divisor(field, wish, range);
  std::optional<Int> viable = Lookahead(state_, field, fair).nearest(wish, range);
  if (!viable) viable = Lookahead(state_, field).first(range.low, range.high);
  return viable.value_or(wish);
}

// Under `n % k == 0`, values of k lie too far apart to be searched for.
Int Generator::nearest_divisor(const Field& field, Int wish, Range range) {
  for (const Id id : model_.of(field).guards) {
    const Constraint& rule = model_.constraints[id];
    if (rule.left.op != Expr::Op::kMod || !rule.left.operands[1].is_name(field.id) ||
        rule.comparison != Comparison::kEqual || rule.right != constant(0))
      continue;
    const Interval multiple = estimate(rule.left.operands[0], {model_, &state_, field.id});
    if (multiple.width() != 1 || !Range{1, kAnyInt.high}.contains(magnitude(multiple.low)))
      continue;
    std::vector<Int> divisors = some_divisors(static_cast<Int>(magnitude(multiple.low)));
    std::erase_if(divisors, [&](Int divisor) { return !range.contains(divisor); });
    if (divisors.empty()) continue;
    const auto count = static_cast<std::size_t>(
        std::upper_bound(divisors.begin() + 1, divisors.end(), wish) - divisors.begin());
    const bool is_largest =
        (plan_.is_at_top() && retries_ == 0 && state_.progress[field.block].rows == 1) ||
        random_.one_in(3);
    return divisors[is_largest ? count - 1 : random_.below(count)];
  }
  return wish;
}

Int Generator::propose_size(const Field& field, Range range) {
  const Int wish = own_size(field, range);
  if (advisor() == nullptr) return wish;
  range.high = range.clamp(cap_for(field));
  return range.clamp(advisor()->size(state_, field, range, wish));
}

Int Generator::propose_value(const Field& field, Range range) {
  range = capped_values(field, range, state_.progress[field.block].rows);
  const Int wish = own_value(field, range);
  return advisor() == nullptr ? wish : range.clamp(advisor()->value(state_, field, range, wish));
}

Int Generator::own_size(const Field& field, Range range) {
  // A size that failed tries its neighbours.
  const Int retreat = retries_ == 0 ? 0 : random_.within({0, retries_});
  if (plan_.sizes == Plan::Sizes::kLowest) return range.clamp(Wide{range.low} + retreat / 3);
  Range capped{range.low, range.clamp(cap_for(field))};
  Counts counts = model_.of(field).counts;
  if (plan_.sizes == Plan::Sizes::kUpToCap) {
    if (counts == Counts::kTests)
      return random_.one_in(3) ? capped.clamp(1) : random_.spread(capped);
    if (random_.one_in(4)) return random_.one_in(4) ? capped.low : capped.high;
    return random_.within(capped);
  }
  capped.high = capped.clamp(Wide{capped.high} - retreat / 3);
  if (counts == Counts::kShares && plan_.sizes == Plan::Sizes::kAtCap) counts = Counts::kElements;
  if (counts == Counts::kElements || plan_.favourite == field.id)
    return highest_among_rivals(field, capped);
  if (plan_.tests == Plan::Tests::kSome) {
    if (is_repeat(field.block)) return random_.spread({capped.clamp(2), capped.high});
    if (!tests_seed_) tests_seed_ = random_.next();
    return capped.clamp(Random(*tests_seed_).spread({range.clamp(2), range.high}));
  }
  return (plan_.tests == Plan::Tests::kOne) == (counts == Counts::kTests) ? capped.clamp(1)
                                                                          : capped.high;
}

Int Generator::own_value(const Field& field, Range range) {
  if (retries_ > 0)
    return random_.one_in(2) ? random_.within(range) : leaning_value(random_, range);
  if (plan_.sizes == Plan::Sizes::kLowest && plan_.values_are_sizes) return range.low;
  if (plan_.is_at_top()) {
    const FieldFacts& facts = model_.of(field);
    // In `k: 1..n`, the top is a corner case and not a size.
    const bool is_limit = facts.high.is_constant() && plan_.fill <= Fill::kReversed;
    const bool goes_to_top =
        plan_.values_are_sizes || facts.limits_others || is_limit || plan_.favourite == field.id;
    if (state_.progress[field.block].rows == 1 && goes_to_top)
      return highest_among_rivals(field, range);
    if (plan_.fill == Fill::kHighest) return range.high;
    if (plan_.fill == Fill::kLowest) return range.low;
    if (plan_.fill == Fill::kRandom) return random_.within(range);
  }
  if (plan_.small_values) {
    const Int zero = range.clamp(0);
    range = {range.clamp(Wide{zero} - plan_.cap), range.clamp(Wide{zero} + plan_.cap)};
  }
  return leaning_value(random_, range);
}

// The highest value that leaves the favourite all that it can have, or else each later rival as
// much.
Int Generator::highest_among_rivals(const Field& field, Range range) {
  const FieldFacts& facts = model_.of(field);
  if (plan_.favourite == field.id) return range.high;
  if (facts.shortens)
    return plan_.fill == Fill::kRandom ? std::midpoint(range.low, range.high) : range.low;
  if (facts.is_size && plan_.sizes == Plan::Sizes::kAtCap) return range.high;
  Lookahead ahead(state_, field, fair_);
  std::vector<std::pair<Id, Int>> floors;
  const auto suits_from = [&](Int least) {
    ahead.keep_room(floors);
    return ahead.may_suit({least, range.high});
  };
  if (const Id favourite = plan_.favourite.value_or(0); favourite > field.id) {
    floors = {{favourite, 0}};
    const auto highest_with = [&](Int floor) {
      floors[0].second = floor;
      ahead.keep_room(floors);
      return ahead.first(range.high, range.low);
    };
    // Judging the whole range at once is quick, and mostly finds the floor already.
    Range most = model_.field_facts[favourite].bounds;
    most.high = highest_that(most, [&](Int floor) {
      floors[0].second = floor;
      return suits_from(range.low);
    });
    const Int floor = highest_that(most, [&](Int each) { return highest_with(each).has_value(); });
    if (const std::optional<Int> high = highest_with(floor))
      range = {ahead.first(range.low, *high).value_or(*high), *high};
    if (std::ranges::count(facts.rivals, favourite) > 0) return range.high;
    // It may hold the favourite down through a chain of rules, which is not looked along.
    if (plan_.fill > Fill::kReversed && std::ranges::count(model_.contenders, field.id) > 0)
      return random_.within(range);
  }
  if (facts.rivals.empty()) return range.high;
  std::vector<std::pair<Id, Int>> tops;
  tops.reserve(facts.rivals.size());
  for (const Id id : facts.rivals)
    tops.emplace_back(id, kAnyInt.clamp(estimate(name_of(id), {model_, &state_, field.id}).high));
  return highest_that(range, [&](Int least) {
    floors = tops;
    for (auto& [id, floor] : floors) floor = std::min(floor, least);
    return suits_from(least);
  });
}

}  // namespace judge::spec
