#include "judge/spec/walk/bend.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>

#include "judge/spec/walk/cells.h"
#include "judge/spec/walk/forest.h"
#include "judge/spec/walk/region.h"

namespace judge::spec {
namespace {

constexpr std::size_t kMostSwapsTried = 8;

// The indices from the lowest element to the highest.
std::vector<std::size_t> ranking_of(const Field& field, const std::vector<Int>& numbers) {
  std::vector<std::size_t> ranking(numbers.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  if (field.is_falling()) std::ranges::reverse(ranking);
  if (!field.is_ordered())
    std::ranges::stable_sort(ranking, {}, [&](std::size_t index) { return numbers[index]; });
  return ranking;
}

class Bender {
 public:
  Bender(State& state, const Field& field, Lookahead& ahead, std::vector<Int>& numbers)
      : field_(field), cells_(state, field), ahead_(ahead), numbers_(numbers) {}

  void bend_each() {
    for (std::size_t index = 0; index < numbers_.size() && !ahead_.gave_up(); ++index) {
      if (cells_.is_fixed(index)) continue;
      const std::optional<Int> found = ahead_.nearest(numbers_[index], cells_.range(index));
      if (!found) return;
      numbers_[index] = *found;
    }
  }

  void arrange() {
    put_in_order(field_, numbers_);
    const bool places_differ = !field_.is_ordered() && !field_.indices.empty();
    if (places_differ) swap_misfits();
    const std::vector<Int> wishes = places_differ ? numbers_ : std::vector<Int>();
    std::vector<std::size_t> ranking = ranking_of(field_, numbers_);
    if (settle(ranking) || !places_differ) return;
    // The elements whose ranges end first take the lowest values.
    numbers_ = wishes;
    std::ranges::stable_sort(ranking, {}, [&](std::size_t index) {
      const Range range = cells_.range(index);
      return std::pair(range.high, range.low);
    });
    settle(ranking);
  }

 private:
  bool suits(std::size_t index, Int value) {
    return cells_.range(index).contains(value) && ahead_.allows(value);
  }

  void swap_misfits() {
    for (std::size_t one = 0; one < numbers_.size(); ++one) {
      for (std::size_t step = 1; step <= kMostSwapsTried && !suits(one, numbers_[one]); ++step) {
        const std::size_t other = (one + step) % numbers_.size();
        if (suits(one, numbers_[other]) && suits(other, numbers_[one]))
          std::swap(numbers_[one], numbers_[other]);
      }
    }
  }

  // Pushes values up from the lowest. Those that find no room then push back from the highest.
  bool settle(const std::vector<std::size_t>& ranking) {
    const Wide gap = field_.is_unique() ? 1 : 0;
    Wide limit = -kHuge;
    bool is_crowded = false;
    for (const std::size_t index : ranking) {
      const Range range = cells_.range(index);
      const Wide start = std::max<Wide>({limit, numbers_[index], range.low});
      const std::optional<Int> found =
          start > range.high ? std::nullopt : ahead_.first(static_cast<Int>(start), range.high);
      if (ahead_.gave_up()) return false;
      is_crowded |= !found;
      numbers_[index] = found.value_or(range.high);
      limit = numbers_[index] + gap;
    }
    limit = kHuge;
    for (auto index = ranking.rbegin(); is_crowded && index != ranking.rend(); ++index) {
      const Range range = cells_.range(*index);
      const Wide start = std::min<Wide>(limit, numbers_[*index]);
      const std::optional<Int> found =
          start < range.low ? std::nullopt : ahead_.first(static_cast<Int>(start), range.low);
      if (!found || ahead_.gave_up()) return false;
      numbers_[*index] = *found;
      limit = *found - gap;
    }
    return true;
  }

  const Field& field_;
  Cells cells_;
  Lookahead& ahead_;
  std::vector<Int>& numbers_;
};

void balance(const std::string& pairs, std::string& text) {
  const LetterIndices signs = letter_indices(pairs);
  std::vector<std::uint8_t> open(text.size() + 2);  // The opening signs, from index 1.
  std::size_t depth = 0;
  // Without branches, which random brackets would mispredict every other time.
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto wish = static_cast<std::uint8_t>(signs[static_cast<unsigned char>(text[at])]);
    const std::size_t opens =
        std::size_t{depth == 0} | (~wish & std::size_t{depth < text.size() - at});
    open[depth + 1] = wish & 0xFE;
    text[at] = pairs[open[depth + opens] + 1 - opens];
    depth += 2 * opens - 1;
  }
}

// The lowest element takes the lowest of the pool, and so on.
void take_from_pool(const Field& field, const Rearrangement& rearrangement, Value& value) {
  std::vector<Int> pool = rearrangement.pool();
  std::vector<Int> keys = rearrangement.keys(value);
  keys.resize(pool.size());
  std::ranges::sort(pool);
  auto next = pool.begin();
  const bool is_plain = field.dimensions.empty();  // A word's order is over the rows.
  for (const std::size_t index : ranking_of(is_plain ? Field{} : field, keys))
    keys[index] = *next++;
  rearrangement.assign(value, std::move(keys));
}

}  // namespace

void bend_numbers(State& state, const Field& field, Lookahead ahead, std::vector<Int>& numbers) {
  Bender bender(state, field, ahead, numbers);
  if (field.is_arranged() && !field.is_word()) {
    bender.arrange();
  } else if (field.is_prime() || !field.indices.empty() || !state.model.of(field).guards.empty()) {
    bender.bend_each();
  }
}

void bend_to_rules(State& state, const Field& field, Value& value) {
  if (field.rules.empty()) return;
  if (const auto* copy = field.rule<Rearranges>())
    return take_from_pool(field, {state, field, copy->other}, value);
  if (const auto* balanced = field.rule<Balanced>()) {
    std::string text = text_of(field, value);
    balance(balanced->pairs, text);
    return set_text(field, value, std::move(text));
  }
  if (const auto* forest = field.rule<Forest>())
    return break_cycles(state.values[forest->index].range, value.range, value.numbers);
  if (field.rule<Symmetric>() != nullptr && value.rows == value.columns) {
    const auto size = static_cast<std::size_t>(value.rows);
    for (std::size_t row = 0; row < size; ++row) {
      for (std::size_t column = 0; column < row; ++column)
        value.numbers[row * size + column] = value.numbers[column * size + row];
    }
  }
  Cells cells(state, field);
  for (const std::size_t index : cells.all_fixed()) value.numbers[index] = cells.range(index).low;
  if (const auto* region = field.rule<Region>()) join_region(*region, cells, value);
}

}  // namespace judge::spec
