#include "judge/spec/generator.h"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

#include "judge/spec/expression.h"
#include "judge/spec/steering.h"

namespace judge::spec {

void Generator::follow(const Plan& plan) {
  plan_ = plan;
  retries_ = 0;
  fair_ = plan.sizes == Plan::Sizes::kUpToCap
              ? !random_.one_in(4)
              : plan.tests != Plan::Tests::kSome || random_.one_in(2);
}

bool Generator::retry_line() {
  // Lines of single values are cheap to draw again; a failing array ends the attempt sooner.
  return ++retries_ <= 30 && state_.spent < kMaxValues / 2 &&
         (retries_ <= 2 || state_.spent < 1000 || state_.syntax.totals.empty());
}

// Rows share the cap, but each keeps enough of it to be interesting.
Int Generator::cap_for(const Field& field) const {
  Int share = plan_.cap;
  if (plan_.sizes == Plan::Sizes::kHighest) return share;
  for (Id block = field.block; block != kInputBlock; block = state_.syntax.blocks[block].parent) {
    share /= std::max<Int>(state_.progress[block].rows, 1);
  }
  return std::max(share, std::min<Int>(plan_.cap, 5));
}

Int Generator::propose_size(const Field& field, Range range) {
  if (plan_.sizes == Plan::Sizes::kLowest) return range.low;
  const Range capped{range.low, range.clamp(cap_for(field))};
  if (plan_.sizes == Plan::Sizes::kUpToCap) {
    if (field.counts_tests) return random_.one_in(3) ? capped.clamp(1) : random_.spread(capped);
    if (random_.one_in(4)) return random_.one_in(4) ? capped.low : capped.high;
    return random_.within(capped);
  }
  if (!field.counts_tests && !(field.shares_limit && plan_.sizes == Plan::Sizes::kHighest))
    return capped.high;
  if (plan_.tests == Plan::Tests::kSome) return random_.spread({capped.clamp(2), capped.high});
  return (plan_.tests == Plan::Tests::kOne) == field.counts_tests ? capped.clamp(1) : capped.high;
}

Int Generator::propose_value(const Field& field, Range range) {
  const std::vector<Int>& column = columns_[field.id].numbers;
  if (!column.empty() && (retries_ == 0 || field.is_arranged())) {
    return range.clamp(column[static_cast<std::size_t>(state_.progress[field.block].row)]);
  }
  if (retries_ > 0)
    return random_.one_in(2) ? random_.within(range) : leaning_value(random_, range);
  const bool lone = field.block == kInputBlock;
  if (plan_.sizes == Plan::Sizes::kLowest && plan_.values_are_sizes) return range.low;
  if (plan_.sizes >= Plan::Sizes::kAtCap) {
    if (lone && (plan_.values_are_sizes || field.limits_others)) return range.high;
    if (!lone && plan_.fill == Fill::kHighest) return range.high;
    if (plan_.fill == Fill::kRandom) return random_.within(range);
  }
  if (plan_.small_values) {
    const Int zero = range.clamp(0);
    range = {range.clamp(Wide{zero} - plan_.cap), range.clamp(Wide{zero} + plan_.cap)};
  }
  return leaning_value(random_, range);
}

Int Generator::scalar(const Field& field, Range range) {
  // Most values of a large input were planned as a column, and nothing steers them.
  const std::vector<Int>& column = columns_[field.id].numbers;
  if (!column.empty() && retries_ == 0 && !field.is_size && field.guards.empty() &&
      field.totals.empty()) {
    return std::min(
        range.high,
        std::max(range.low, column[static_cast<std::size_t>(state_.progress[field.block].row)]));
  }
  return steered_scalar(field, range);
}

Int Generator::steered_scalar(const Field& field, Range range) {
  const Int wish = field.is_size && !field.is_arranged() ? propose_size(field, range)
                                                         : propose_value(field, range);
  if (field.guards.empty() && field.totals.empty()) return wish;
  std::optional<Int> viable = first_viable(state_, field, wish, range.low, fair_);
  if (!viable) viable = first_viable(state_, field, wish, range.high, fair_);
  if (!viable) viable = first_viable(state_, field, range.low, range.high, false);
  return viable.value_or(wish);
}

void Generator::array(const Field& field, Value& value) {
  if (!state_.has_room(value.count())) return;
  const auto count = static_cast<std::size_t>(value.count());
  if (field.kind != Kind::kWord) {
    plan_numbers(random_, field, value.range, retries_ == 0 ? plan_.fill : Fill::kLeaning, count,
                 value.numbers);
    meet_totals(random_, state_, field, fair_, value);
  } else if (const std::vector<std::string>& column = columns_[field.id].words; !column.empty()) {
    value.words.push_back(column[static_cast<std::size_t>(state_.progress[field.block].row)]);
  } else {
    plan_words(field, count, value.words);
  }
}

void Generator::plan_words(const Field& field, std::size_t count, std::vector<std::string>& words) {
  const Fill fill = plan_.fill != Fill::kLeaning ? plan_.fill
                    : random_.one_in(2)          ? Fill::kRandom
                                                 : static_cast<Fill>(random_.below(kPlainFills));
  WordPlan word_plan{
      .cap = cap_for(field), .full = plan_.sizes >= Plan::Sizes::kAtCap, .letters = 256};
  if (plan_.sizes == Plan::Sizes::kLowest) word_plan.cap = 0;
  if (fill == Fill::kFew || fill == Fill::kExtremes) word_plan.letters = 2;
  if (fill == Fill::kHighest) word_plan.letters = 1;
  std::unordered_set<std::string> seen;
  Wide size = 0;
  for (std::size_t misses = 0;
       words.size() < count && misses < 1000 + 20 * count && state_.has_room(size);) {
    std::string word;
    if (word_plan.cap == 0) word = field.pattern.simplest();
    if (word_plan.cap > 0) append_word(random_, field.pattern, word_plan, word);
    if (field.is_unique() && !seen.insert(word).second) {
      // Widen the choice step by step.
      word_plan.letters = std::min<std::size_t>(word_plan.letters + 1, 256);
      if (++misses % 8 == 0 && word_plan.cap < field.pattern.longest) ++word_plan.cap;
      if (misses > 256) word_plan.full = false;
      continue;
    }
    size += word.size();
    words.push_back(std::move(word));
  }
  if (field.order != Order::kAny || fill == Fill::kSorted || fill == Fill::kReversed)
    std::ranges::sort(words);
  if (field.order == Order::kAny && fill == Fill::kReversed) std::ranges::reverse(words);
}

// A value in every row is planned as a column, so that it has the shapes of an array.
void Generator::begin_repeat(const Block& body) {
  const Int rows = state_.progress[body.id].rows;
  if (!state_.reserve(rows)) return;
  const auto count = static_cast<std::size_t>(rows);
  for (const Id id : body.fields) {
    const Field& field = state_.syntax.fields[id];
    Column& column = columns_[id];
    column.numbers.clear();
    column.words.clear();
    if (!field.dimensions.empty() || !field.is_steady || body.is_edge_end(id) || rows == 0)
      continue;
    if (field.kind == Kind::kWord && field.is_arranged()) {
      plan_words(field, count, column.words);
      column.words.resize(count);
    } else if (field.kind != Kind::kWord &&
               (field.is_arranged() || !(field.is_size || plan_.small_values))) {
      const Range range{kAnyInt.clamp(estimate(field.low, {state_.syntax, &state_, id}).low),
                        kAnyInt.clamp(estimate(field.high, {state_.syntax, &state_, id}).high)};
      plan_numbers(random_, field, range, plan_.fill, count, column.numbers);
    }
  }
  if (!body.graph) return;
  const Graph& graph = *body.graph;
  const Skeleton skeleton = plan_.fill != Fill::kLeaning ? plan_.skeleton
                            : random_.one_in(2)
                                ? Skeleton::kRandom
                                : static_cast<Skeleton>(random_.below(kSkeletonNames.size()));
  plan_edges(random_, graph, state_.values[graph.from].range, skeleton, count,
             columns_[graph.from].numbers, columns_[graph.to].numbers);
}

}  // namespace judge::spec
