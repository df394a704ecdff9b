#include "judge/spec/guess/hunches.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "judge/spec/analysis/primes.h"
#include "judge/spec/walk/random/shapes.h"

namespace judge::spec {
namespace {

constexpr std::size_t kMostRemembered = 24;
constexpr int kDrawsForOneInRange = 4;

// Where a type, a square in it or a float's precision ends, and the usual moduli.
constexpr std::array<Int, 12> kEdgesOfTypes{
    1 << 7,       1 << 8,       1 << 15,      1 << 16,       46'341,      1 << 24,
    Int{1} << 31, Int{1} << 32, Int{1} << 53, 3'037'000'500, 998'244'353, 1'000'000'007};

Wide power_up_to(Int base, Wide most) {
  Wide power = 1;
  while (power * base <= most) power *= base;
  return power;
}

Wide whole_root(Wide square) {
  auto root = static_cast<Wide>(std::sqrt(static_cast<double>(square))) + 1;
  while (root * root > square) --root;
  return root;
}

}  // namespace

Hunches::Hunches(Random& random, const Constants& constants)
    : random_(random), constants_(constants) {
  for (const Kind kind :
       {Kind::kLeaning, Kind::kUniform, Kind::kConstant, Kind::kNotable, Kind::kRelated}) {
    if (random.one_in(2) && (kind != Kind::kConstant || !constants.numbers.empty()))
      kinds_.push_back(kind);
  }
  if (kinds_.empty()) kinds_.push_back(Kind::kLeaning);
}

Int Hunches::draw(Range range, Int unit) {
  if (unit > 1 && random_.one_in(2))
    return range.clamp(Wide{draw({range.low / unit, range.high / unit})} * unit);
  for (int draws = 0; draws < kDrawsForOneInRange; ++draws) {
    const Wide number = of_kind(any_of(random_, kinds_), range);
    if (range.contains(number)) return static_cast<Int>(number);
  }
  return leaning_value(random_, range);
}

void Hunches::remember(Int number) {
  if (remembered_.size() < kMostRemembered) return remembered_.push_back(number);
  any_of(random_, remembered_) = number;
}

Int Hunches::nudge() { return random_.one_in(3) ? 0 : random_.within({-1, 1}); }

Wide Hunches::of_kind(Kind kind, Range range) {
  if (kind == Kind::kUniform) return random_.within(range);
  if (kind == Kind::kRelated && !remembered_.empty()) return related();
  if (kind != Kind::kConstant && kind != Kind::kNotable) return leaning_value(random_, range);
  Wide number = kind == Kind::kConstant ? any_of(random_, constants_.numbers) : notable(range);
  number += nudge();
  return range.low < 0 && random_.one_in(2) ? -number : number;
}

// Rounds a number of the range down to one with a property.
Wide Hunches::notable(Range range) {
  const Wide most =
      magnitude(random_.one_in(3) ? random_.within(range) : leaning_value(random_, range));
  switch (random_.below(9)) {
    case 0:
    case 1:
      return power_up_to(2, most);
    case 2: {
      const Wide power = power_up_to(10, most);
      return random_.one_in(2) ? power : most / power * power;
    }
    case 3:
    case 4:
      return whole_root(most) * whole_root(most);
    case 5:
      return power_up_to(random_.spread({3, 1000}), most);
    case 6: {
      Int prime = Range{2, kAnyInt.high}.clamp(most);
      while (!is_prime(prime)) --prime;
      return prime;
    }
    case 7: {
      Wide smooth = 1;  // It has many divisors.
      for (Int factor = 2; smooth * factor <= most; factor = random_.within({2, 13}))
        smooth *= factor;
      return smooth;
    }
    default:
      return any_of(random_, kEdgesOfTypes);
  }
}

Wide Hunches::related() {
  if (remembered_.empty()) return 0;
  // Different places, as far as there are any, since a sum is mostly of different elements.
  const std::size_t count = remembered_.size();
  for (std::size_t place = 0; place < std::min<std::size_t>(count, 3); ++place)
    std::swap(remembered_[place], remembered_[place + random_.below(count - place)]);
  const Wide one = remembered_[0];
  const Wide other = remembered_[1 % count];
  switch (random_.below(14)) {
    case 0:
    case 1:
      return one + random_.within({-1, 1});
    case 2:
      return -one;
    case 3:
      return one * random_.within({2, 5});
    case 4:
      return one / random_.within({2, 3});
    case 5:
    case 6:
      return one + other;
    case 7:
      return one + other + remembered_[2 % count];
    case 8:
      return magnitude(one - other);
    case 9:
      return random_.one_in(3) ? one ^ other : one * other;
    case 10: {
      const bool takes_all = random_.one_in(2);
      Wide sum = 0;
      for (const Int number : remembered_) sum += takes_all || random_.one_in(2) ? number : 0;
      return sum;
    }
    default:
      return one;
  }
}

}  // namespace judge::spec
