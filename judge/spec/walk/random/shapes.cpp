#include "judge/spec/walk/random/shapes.h"

#include <algorithm>

#include "judge/spec/walk/huge_pages.h"

namespace judge::spec {
namespace {

Range around(Range range, Int centre, Int radius) {
  return {range.clamp(Wide{centre} - radius), range.clamp(Wide{centre} + radius)};
}

// Each number of digits is as likely as any other.
Int of_any_magnitude(Random& random, Range range) {
  const Int zero = range.clamp(0);
  const bool is_below = zero == range.high || (zero > range.low && random.one_in(2));
  const Int distance = random.spread(
      {0, kAnyInt.clamp(is_below ? Wide{zero} - range.low : Wide{range.high} - zero)});
  return is_below ? zero - distance : zero + distance;
}

Range leaning_window(Random& random, Range range) {
  const Int zero = range.clamp(0);
  switch (random.below(10)) {
    case 0:
    case 1:
    case 2:
      return around(range, zero, random.within({1, 10}));
    case 3:
    case 6:
      return around(range, zero,
                    kAnyInt.clamp(magnitude(Wide{of_any_magnitude(random, range)} - zero)));
    case 4:
      return around(range, range.high, random.within({1, 4}));
    case 5:
      return range.low < 0 ? Range{range.low, range.clamp(-1)} : around(range, range.low, 1);
    default:
      return range;
  }
}

void fill_numbers(Random& random, Range range, Fill fill, std::vector<Int>& numbers) {
  if (fill == Fill::kHighest || fill == Fill::kLowest) {
    std::ranges::fill(numbers, fill == Fill::kHighest ? range.high : range.low);
  } else if (fill == Fill::kFew) {
    std::vector<Int> pool(1 + random.below(4));
    for (Int& number : pool) number = leaning_value(random, range);
    for (Int& number : numbers) number = pool[random.below(pool.size())];
  } else if (fill == Fill::kExtremes) {
    for (Int& number : numbers) number = leaning_value(random, range);
  } else {
    for (Int& number : numbers) number = random.within(range);
  }
}

}  // namespace

Int leaning_value(Random& random, Range range) {
  switch (random.below(10)) {
    case 0:
      return range.low;
    case 1:
    case 2:
      return range.high;
    case 3:
      return random.within(around(range, range.clamp(0), 2));
    case 4:
      return random.within(leaning_window(random, range));
    case 5:
    case 6:
    case 7:
      return of_any_magnitude(random, range);
    default:
      return random.within(range);
  }
}

void plan_numbers(Random& random, const Field& field, Range range, Fill fill, std::size_t count,
                  std::vector<Int>& numbers) {
  numbers.clear();
  if (count == 0 || range.width() < (field.is_unique() ? Wide{count} : 1)) return;
  // Sorted values, each raised by its index, are distinct.
  if (field.is_unique()) range.high -= static_cast<Int>(count) - 1;
  if (fill == Fill::kLeaning) {
    range = leaning_window(random, range);
    fill = random.one_in(2) ? Fill::kRandom : static_cast<Fill>(random.below(kPlainFills));
  }
  reserve_huge(numbers, count);
  numbers.resize(count);
  fill_numbers(random, range, fill, numbers);
  const bool ordered = fill == Fill::kSorted || fill == Fill::kReversed;
  if ((ordered || field.is_arranged()) && !std::ranges::is_sorted(numbers))
    std::ranges::sort(numbers);
  if (field.is_unique()) {
    for (std::size_t index = 0; index < count; ++index) numbers[index] += static_cast<Int>(index);
  }
  if (field.is_ordered() ? field.is_falling() : fill == Fill::kReversed)
    std::ranges::reverse(numbers);
  if (field.is_unique() && !field.is_ordered() && !ordered) random.shuffle(numbers);
}

}  // namespace judge::spec
