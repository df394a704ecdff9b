#include "judge/spec/guess/guesser.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "judge/spec/walk/random/shapes.h"

namespace judge::spec {
namespace {

constexpr std::size_t kMostHunchesInList = 64;
constexpr std::size_t kRememberedOfList = 4;

std::size_t up_to(Random& random, std::size_t most) {
  return static_cast<std::size_t>(random.spread({1, std::max<Int>(static_cast<Int>(most), 1)}));
}

// Often the first or the last.
std::size_t telling_index(Random& random, std::size_t count) {
  if (random.one_in(2)) return random.below(count);
  return random.one_in(2) ? 0 : count - 1;
}

// Half of all lists get an order, a mirror, a period or runs.
template <typename List>
void give_pattern(Random& random, List& list) {
  const std::size_t count = list.size();
  const auto middle = list.begin() + std::ssize(list) / 2;
  switch (random.below(14)) {
    case 0:
      return std::sort(list.begin(), list.end());
    case 1:
      return std::sort(list.rbegin(), list.rend());
    case 2:
      std::sort(list.begin(), middle);
      std::sort(middle, list.end(), std::greater());
      if (random.one_in(2)) std::rotate(list.begin(), middle, list.end());
      return;
    case 3:
      std::copy(list.begin(), middle, list.rbegin());
      return;
    case 4:
      for (std::size_t period = up_to(random, count / 2), at = period; at < count; ++at)
        list[at] = list[at - period];
      return;
    case 5:
      for (std::size_t run = 1 + up_to(random, count / 2), at = 1; at < count; ++at) {
        if (!random.one_in(run)) list[at] = list[at - 1];
      }
      return;
    case 6:  // Prefixes that come again, and so borders within borders.
      for (std::size_t at = 1; at < count; ++at) {
        for (std::size_t length = 1 + random.below(at), from = 0; from < length && at < count;)
          list[at++] = list[from++];
      }
      return;
    default:
      return;
  }
}

// Takes every element from `pool`: evenly, or nearly always the same one.
template <typename Pool, typename List>
void fill_from(Random& random, const Pool& pool, List& list) {
  const std::size_t rarity = random.one_in(3) ? up_to(random, list.size()) : 1;
  const auto usual = any_of(random, pool);
  for (auto& element : list) element = random.one_in(rarity) ? any_of(random, pool) : usual;
}

// Fills `list` with a piece of `source`. A short one is repeated, whole or from anywhere in it, so
// that it occurs side by side or overlaps itself.
template <typename Source, typename List>
void copy_piece(Random& random, const Source& source, List& list) {
  std::size_t from =
      source.size() > list.size() ? telling_index(random, source.size() - list.size() + 1) : 0;
  const bool overlaps = random.one_in(2);
  for (auto& element : list) {
    if (from == source.size()) from = overlaps ? random.below(source.size()) : 0;
    element = source[from++];
  }
  if (random.one_in(4)) std::ranges::reverse(list);
  if (random.one_in(4))
    std::rotate(list.begin(), list.begin() + random.within({0, std::ssize(list)}), list.end());
}

}  // namespace

Guesser::Guesser(const Model& model, Random& random, const Constants& constants, bool is_at_top)
    : model_(model),
      random_(random),
      constants_(constants),
      is_at_top_(is_at_top),
      habits_(random.next()),
      hunches_(random, constants) {}

Int Guesser::size(const State& /*state*/, const Field& field, Range range, Int wish) {
  if (model_.of(field).counts != Counts::kElements) return wish;
  const bool counts_edges = std::ranges::any_of(model_.repeats, [&](const Repeat& body) {
    return body.graph && body.count.is_name(field.id);
  });
  if (counts_edges && random_.one_in(3)) return random_.spread(range);
  // The few small sizes all matter. Large ones are dear, so they should be worth their cost.
  // Still, one may be short beside the others, as a pattern must be to occur in a text.
  if (!is_at_top_ && range.high > 16 && random_.one_in(5)) {
    wish = random_.within({range.low, range.clamp(Wide{range.low} + 7)});
  } else if (!is_at_top_ && (range.high > 16 || random_.one_in(2))) {
    range.low = range.clamp(range.high / 4 + 1);
    wish = random_.one_in(3) ? hunches_.draw(range) : random_.within(range);
  }
  if (random_.one_in(2)) hunches_.remember(wish);
  return wish;
}

Int Guesser::value(const State& state, const Field& field, Range range, Int wish) {
  const Progress& progress = state.progress[field.block];
  if (!field.is_number() || field.role == Field::Role::kChoice)
    return choose(progress, field, range, random_.within(range));
  const std::size_t habit = progress.rows > 1 ? habits_of(field).below(8) : 8;
  if (habit < 2) return habit == 0 ? range.high : range.clamp(Wide{range.low} + random_.below(3));
  if (is_at_top_ && progress.rows == 1 && !model_.of(field).is_position &&
      (wish == range.high || model_.of(field).limits_others)) {
    if (random_.one_in(4)) wish = hunches_.draw({range.clamp(wish - magnitude(wish) / 4), wish});
  } else {
    wish = hunches_.draw(range, unit_of(field));
  }
  hunches_.remember(wish);
  return wish;
}

// Alternatives come evenly, with one left out, with one nearly always, or one after the other.
Int Guesser::choose(const Progress& progress, const Field& field, Range range, Int wish) {
  if (progress.rows == 1) return wish;
  Random habits = habits_of(field);
  const Int marked = habits.within(range);
  const auto after = [&](Wide steps) {
    return range.low + static_cast<Int>((marked - range.low + steps) % range.width());
  };
  switch (habits.below(6)) {
    case 0:
      return wish == marked ? after(1) : wish;
    case 1:
      return random_.one_in(8) ? wish : marked;
    case 2:
      return after(range.width() * progress.row / progress.rows);
    default:
      return wish;
  }
}

Range Guesser::window(Range range, Int unit) {
  const auto near = [&](Wide centre) {
    const Int radius = random_.spread({1, 12});
    return Range{range.clamp(centre - radius), range.clamp(centre + radius)};
  };
  switch (random_.below(10)) {
    case 0:
      return near(range.clamp(0));
    case 1:
      return near(hunches_.draw(range, unit));
    case 2:
      return near(range.low < 0 && random_.one_in(2) ? range.low : range.high);
    case 3:
    case 4: {  // Of like size, and often a simple part of the bound.
      const Int most =
          random_.one_in(2) ? range.high / random_.within({1, 4}) : hunches_.draw(range, unit);
      const Int least = most / random_.within({2, 3});
      return {range.clamp(std::min(least, most)), range.clamp(std::max(least, most))};
    }
    default:
      return range;
  }
}

void Guesser::fill(Range range, Int unit, std::vector<Int>& numbers) {
  const std::size_t kind = random_.below(10);
  if (kind < 4) {
    for (Int& number : numbers) number = random_.within(range);
  } else if (kind == 4) {  // A common factor.
    const Int factor = random_.spread({1, std::max<Int>(range.high / 2, 1)});
    for (Int& number : numbers) number = random_.within(range) / factor * factor;
  } else if (kind == 5) {  // Equal steps.
    const Int step =
        random_.spread({1, Range{1, kAnyInt.high}.clamp(range.width() / std::ssize(numbers))});
    Wide next = random_.within(
        {range.low, range.clamp(range.high - Wide{step} * (std::ssize(numbers) - 1))});
    for (Int& number : numbers) number = range.clamp(std::exchange(next, next + step));
  } else {
    std::vector<Int> pool(kind < 8 ? 1 + random_.below(3)
                                   : std::min(numbers.size(), kMostHunchesInList));
    for (Int& number : pool) hunches_.remember(number = hunches_.draw(range, unit));
    if (pool.size() != numbers.size()) return fill_from(random_, pool, numbers);
    numbers = std::move(pool);
  }
}

std::vector<Int> Guesser::numbers(const Field& field, Range range, std::size_t count) {
  if (model_.is_edge_end(field) || (field.is_scalar() && !model_.of(field).is_steady)) return {};
  // Making a permutation of equal values would leave them in order.
  if (field.is_unique() && range.width() < Wide{2} * count && !random_.one_in(4)) return {};
  std::vector<Int> numbers(count);
  const auto fits = [&](Int number) { return range.contains(number); };
  if (!last_numbers_.empty() && random_.one_in(8) && std::ranges::all_of(last_numbers_, fits)) {
    copy_piece(random_, last_numbers_, numbers);
  } else {
    fill(window(range, unit_of(field)), unit_of(field), numbers);
    give_pattern(random_, numbers);
  }
  if (random_.one_in(3)) {
    Int& outlier = numbers[telling_index(random_, count)];
    outlier = random_.one_in(3) ? hunches_.draw(range, unit_of(field))
              : Wide{outlier} - range.low > Wide{range.high} - outlier ? range.low
                                                                       : range.high;
  }
  for (std::size_t taken = 0; taken < std::min(count, kRememberedOfList); ++taken)
    hunches_.remember(count <= kRememberedOfList ? numbers[taken] : any_of(random_, numbers));
  last_numbers_ = numbers;
  return numbers;
}

// A text of the sources that the alphabet can spell, or nothing.
std::string_view Guesser::known_text(std::string_view alphabet) {
  for (int draws = 0; draws < 8 && !constants_.texts.empty(); ++draws) {
    const std::string& text = any_of(random_, constants_.texts);
    if (text.find_first_not_of(alphabet) == std::string::npos) return text;
  }
  return {};
}

// Texts with one alphabet mostly share their letters, so that they can match each other.
std::string Guesser::some_letters(const Field& field, std::string_view alphabet) {
  Random habits = Random(habits_).one_in(4) ? habits_of(field) : Random(~habits_);
  const std::size_t count = 2 + habits.below(3) / 2;
  const std::size_t kind = habits.below(6);
  if (kind < 2 || alphabet.size() <= count) return std::string(alphabet);
  if (kind == 2) return std::string(alphabet.substr(0, count));
  if (kind == 3) return {alphabet.front(), alphabet.back(), any_of(habits, alphabet)};
  std::string letters(kind == 4 ? known_text(alphabet) : "");
  while (letters.size() < count) letters += any_of(habits, alphabet);
  return letters;
}

std::string Guesser::text(const Field& field, std::string_view alphabet, std::size_t count) {
  std::string text(count, ' ');
  if (std::exchange(last_text_field_, &field) != &field) other_fields_text_ = last_text_;
  // A pattern is sought in a text, and then it should often be there.
  const bool is_sought = !other_fields_text_.empty() && habits_of(field).one_in(3);
  const std::string& source = is_sought ? other_fields_text_ : last_text_;
  if (!source.empty() && (is_sought || random_.one_in(4)) &&
      source.find_first_not_of(alphabet) == std::string::npos) {
    if (is_sought && field.is_word() && !is_at_top_ && random_.one_in(2))
      text.resize(std::max<std::size_t>(up_to(random_, count), field.pattern().shortest));
    copy_piece(random_, source, text);
  } else {
    fill_from(random_, some_letters(field, alphabet), text);
    give_pattern(random_, text);
  }
  if (const std::string_view known = random_.one_in(5) ? known_text(alphabet) : "";
      !known.empty()) {
    if (field.is_word() && !is_at_top_ && random_.one_in(2)) {
      text = known;
      while (text.size() < count && random_.one_in(2)) text += known_text(alphabet);
    } else if (known.size() <= count) {
      text.replace(telling_index(random_, count - known.size() + 1), known.size(), known);
    }
  }
  if (random_.one_in(5)) {
    const std::size_t at = telling_index(random_, text.size());
    text[at] = any_of(random_, alphabet);
  }
  last_text_ = text;
  return text;
}

}  // namespace judge::spec
