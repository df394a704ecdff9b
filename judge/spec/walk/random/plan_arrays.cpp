// How the generator makes arrays and words.
#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "judge/spec/walk/bend.h"
#include "judge/spec/walk/cells.h"
#include "judge/spec/walk/forest.h"
#include "judge/spec/walk/lexicon.h"
#include "judge/spec/walk/meet_totals.h"
#include "judge/spec/walk/random/generator.h"

namespace judge::spec {
namespace {

// Takes each number to the same relative place in its own element's range.
void spread_over_cells(Cells cells, Range whole, std::vector<Int>& numbers) {
  using Unsigned = unsigned __int128;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Range own = cells.range(index);
    if (own.empty()) continue;
    const Unsigned offset = static_cast<Unsigned>(Wide{numbers[index]} - whole.low) *
                            static_cast<Unsigned>(own.width()) /
                            static_cast<Unsigned>(whole.width());
    numbers[index] = own.clamp(own.low + static_cast<Wide>(offset));
  }
}

// Adds the shortest words that are not yet taken, when drawing at random has stopped finding any.
void add_unseen_words(const Pattern& pattern, std::size_t count,
                      const std::unordered_set<std::string>& seen,
                      std::vector<std::string>& words) {
  const std::optional<Lexicon> lexicon = Lexicon::of(pattern);
  for (Int index = 0; lexicon && index < lexicon->size() && words.size() < count; ++index) {
    std::string word = lexicon->word(static_cast<long double>(index), false);
    if (!seen.contains(word)) words.push_back(std::move(word));
  }
}

}  // namespace

void Generator::array(const Field& field, Value& value) {
  field_ = &field;
  block_ = field.block;
  if (!state_.has_room(value.count())) return;
  if (const auto* copy = field.rule<Rearranges>()) {
    plan_rearrangement(field, copy->other, value);
  } else if (field.is_word()) {
    plan_word_field(field, value);
  } else {
    plan_array(field, value);
  }
  if (model_.of(field).is_tree())
    value.depths = plan_tree(random_, skeleton(), value.numbers.size());
}

void Generator::plan_values(const Field& field, Range range, Fill shape, std::size_t count,
                            std::vector<Int>& numbers) {
  const auto* forest = field.rule<Forest>();
  if (forest == nullptr || field.is_ordered() || range.empty())
    return plan_numbers(random_, field, range, shape, count, numbers);
  // A rule that counts them mostly wants one root, and more are easily made.
  const bool has_one_root =
      !model_.of(field).totals.empty() && !(shape == Fill::kLeaning && random_.one_in(4));
  const Range vertices = state_.values[forest->index].range;
  numbers = plan_parents(random_, field.is_unique() ? Skeleton::kPath : skeleton(), vertices,
                         root_marks(vertices, range), has_one_root);
  for (Int& parent : numbers) parent = state_.values[field.id].range.clamp(parent);
}

void Generator::plan_array(const Field& field, Value& value) {
  const FieldFacts& facts = model_.of(field);
  const auto count = static_cast<std::size_t>(value.count());
  Range range = capped_values(field, value.range, static_cast<Int>(count));
  if (facts.is_size) {
    // Its sum is a length, so its elements share the cap.
    const Int share = plan_.sizes == Plan::Sizes::kHighest ? 1 : std::max<Int>(value.columns, 1);
    range.high =
        range.clamp(plan_.sizes == Plan::Sizes::kLowest ? 0 : Wide{cap_for(field)} / share + 1);
    if (field.is_unique())
      range.high = value.range.clamp(std::max(Wide{range.high}, range.low + Wide{count}));
    peaks[field.id] = std::max(peaks[field.id], range.high - 1);
  }
  const bool is_advised = take_advice(field, range, count, value.numbers);
  if (!is_advised) plan_values(field, range, fill(), count, value.numbers);
  if (value.numbers.size() != count) return;
  if (!field.indices.empty() && !field.is_arranged())
    spread_over_cells({state_, field}, value.range, value.numbers);
  const auto bend = [&] {
    if (facts.is_steered || ((is_advised || !field.indices.empty()) && field.is_arranged()))
      bend_numbers(state_, field, {state_, field}, value.numbers);
    bend_to_rules(state_, field, value);
  };
  bend();
  if (facts.totals.empty()) return;
  meet_totals(random_, state_, field, fair_);
  bend();
}

void Generator::plan_rearrangement(const Field& field, Id other, Value& value) {
  const Rearrangement rearrangement(state_, field, other);
  std::vector<Int> keys = rearrangement.pool();
  const Fill shape =
      fill() == Fill::kLeaning ? static_cast<Fill>(random_.below(kPlainFills)) : fill();
  if (shape == Fill::kSorted) {
    std::ranges::sort(keys);
  } else if (shape == Fill::kReversed) {
    std::ranges::reverse(keys);
  } else if (shape != Fill::kFew) {
    random_.shuffle(keys);
  } else if (!keys.empty()) {
    Int& one = keys[random_.below(keys.size())];
    std::swap(one, keys[random_.below(keys.size())]);
  }
  if (!field.dimensions.empty()) put_in_order(field, keys);
  rearrangement.assign(value, std::move(keys));
}

void Generator::plan_word_field(const Field& field, Value& value) {
  const std::vector<std::string>& column = columns_[field.id].words;
  if (!column.empty() && (retries_ == 0 || field.is_ordered())) {
    value.words.push_back(column[row_of(field)]);
    return;
  }
  const FieldFacts& facts = model_.of(field);
  const auto count = static_cast<std::size_t>(value.count());
  // Where rules depend on the lengths, or nothing else limits them, those are chosen first, as
  // sizes are.
  std::vector<Int>& lengths = value.numbers;
  while ((facts.is_steered || facts.is_size || field.is_open()) && lengths.size() < count)
    lengths.push_back(propose_size(field, value.range));
  if (field.dimensions.empty() && !lengths.empty()) {
    lengths[0] = steer(field, lengths[0], value.range, fair_);
  } else if (!lengths.empty()) {
    bend_numbers(state_, field, {state_, field}, lengths);
    meet_totals(random_, state_, field, fair_);
  }
  const bool counts_letters = std::ranges::any_of(
      facts.totals, [&](Id id) { return model_.totals[id].letters() != nullptr; });
  std::vector<const Pattern*> classes;
  value.words = plan_words(field, count, lengths, counts_letters ? &classes : nullptr);
  if (value.words.size() != count) return;
  if (counts_letters) meet_letter_counts(random_, state_, field, fair_, classes);
  bend_to_rules(state_, field, value);
  const bool is_sorted = fill() == Fill::kSorted || fill() == Fill::kReversed;
  if (is_sorted && facts.guards.empty()) std::ranges::sort(value.words);
  if (fill() == Fill::kReversed && facts.guards.empty()) std::ranges::reverse(value.words);
  put_in_order(field, value.words);
}

// Without `lengths`, the cap holds for each repetition in the pattern.
std::vector<std::string> Generator::plan_words(const Field& field, std::size_t count,
                                               const std::vector<Int>& lengths,
                                               std::vector<const Pattern*>* classes) {
  const Pattern& pattern = field.pattern();
  const Fill shape = fill() != Fill::kLeaning ? fill()
                     : random_.one_in(2)      ? Fill::kRandom
                                              : static_cast<Fill>(random_.below(kPlainFills));
  WordPlan plan{.cap = plan_.sizes == Plan::Sizes::kLowest ? retries_ : cap_for(field),
                .full = plan_.is_at_top(),
                .classes = classes};
  if (shape == Fill::kFew || shape == Fill::kExtremes) plan.letters = 2;
  if (shape == Fill::kHighest) plan.letters = 1;
  const Int longest = lengths.empty() ? std::min(plan.cap, pattern.largest_repetition())
                                      : *std::ranges::max_element(lengths);
  peaks[field.id] = std::max(peaks[field.id], longest);

  std::vector<std::string> words;
  std::unordered_set<std::string> seen;
  Wide size = 0;
  for (std::size_t misses = 0, misses_in_turn = 0; words.size() < count;) {
    std::string word;
    if (!lengths.empty()) {
      append_word_of_length(random_, pattern, plan,
                            lengths[words.size()] + static_cast<Int>(misses_in_turn / 8), word);
    } else if (plan.cap == 0) {
      word = pattern.simplest();
    } else {
      append_word(random_, pattern, plan, word);
    }
    if (misses_in_turn == 0) take_advice(field, !lengths.empty() || classes != nullptr, word);
    if (!field.is_unique() || count == 1 || seen.insert(word).second) {
      size += word.size();
      words.push_back(std::move(word));
      misses_in_turn = 0;
      const bool are_alike = plan.full && lengths.empty();
      if (state_.has_room(are_alike ? size / std::ssize(words) * count : size)) continue;
      state_.overflow();
      break;
    }
    if (classes != nullptr) classes->resize(static_cast<std::size_t>(size));
    // Widen the choice step by step.
    ++misses_in_turn;
    ++plan.letters;
    if (++misses % 8 == 0 && plan.cap < pattern.longest) ++plan.cap;
    if (misses_in_turn > 32) plan.full = false;
    if (misses < 1000 + 10 * count) continue;
    add_unseen_words(pattern, count, seen, words);
    break;
  }
  return words;
}

}  // namespace judge::spec
