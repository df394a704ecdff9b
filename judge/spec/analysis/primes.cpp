#include "judge/spec/analysis/primes.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace judge::spec {
namespace {

constexpr Int kLargestSieved = Int{1} << 24;
constexpr Int kLargestCounted = 2'000'000;
constexpr Int kLargestTriedFactor = 1000;

std::vector<bool> sieve_up_to(Int largest) {
  std::vector<bool> sieve(static_cast<std::size_t>(std::max<Int>(largest, 1)) + 1, true);
  sieve[0] = sieve[1] = false;
  for (std::size_t prime = 2; prime * prime < sieve.size(); ++prime) {
    if (!sieve[prime]) continue;
    for (std::size_t each = prime * prime; each < sieve.size(); each += prime) sieve[each] = false;
  }
  return sieve;
}

// Miller and Rabin's test. `Product` holds the square of `odd`.
template <typename Product>
bool passes_witnesses(std::uint64_t odd, std::initializer_list<std::uint64_t> witnesses) {
  const auto times = [&](std::uint64_t left, std::uint64_t right) {
    return static_cast<std::uint64_t>(Product{left} * right % odd);
  };
  const int twos = std::countr_zero(odd - 1);
  return std::ranges::all_of(witnesses, [&](std::uint64_t witness) {
    if (witness % odd == 0) return true;
    std::uint64_t power = 1;
    for (std::uint64_t rest = (odd - 1) >> twos; rest > 0; rest /= 2) {
      if (rest % 2 == 1) power = times(power, witness);
      witness = times(witness, witness);
    }
    if (power == 1) return true;
    for (int done = 1; done < twos && power != odd - 1; ++done) power = times(power, power);
    return power == odd - 1;
  });
}

template <std::uint64_t... kPrimes>
bool has_factor_among(std::uint64_t number) {
  return ((number % kPrimes == 0 && number != kPrimes) || ...);
}

}  // namespace

bool is_prime(Int number) {
  const auto odd = static_cast<std::uint64_t>(number);
  if (number < 2 || has_factor_among<2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47>(odd))
    return false;
  if (number < 53 * 53) return true;
  // Jaeschke's and Sinclair's witnesses, which no composite of that size passes.
  if (odd >> 32 == 0) return passes_witnesses<std::uint64_t>(odd, {2, 7, 61});
  return passes_witnesses<unsigned __int128>(odd,
                                             {2, 325, 9375, 28178, 450775, 9780504, 1795265022});
}

bool has_prime(Range range) {
  for (Int number = range.high; number >= std::max<Int>(range.low, 2); --number) {
    if (is_prime(number)) return true;
  }
  return false;
}

Int most_primes_in(Range range) {
  if (range.high > kLargestCounted) return kAnyInt.clamp(range.width() / 2 + 2);
  const std::vector<bool> sieve = sieve_up_to(range.high);
  return std::count(sieve.begin() + std::max<Int>(range.low, 0), sieve.end(), true);
}

std::vector<Int> some_divisors(Int positive) {
  std::vector<Int> divisors{1};
  for (Int factor = 2; positive > 1; ++factor) {
    if (factor > kLargestTriedFactor || factor * factor > positive) factor = positive;
    const std::size_t before = divisors.size();
    for (; positive % factor == 0; positive /= factor) {
      for (std::size_t done = 0; done < before; ++done)
        divisors.push_back(divisors[divisors.size() - before] * factor);
    }
    if (positive == 1) break;
  }
  std::ranges::sort(divisors);
  return divisors;
}

bool PrimeTest::operator()(Int number) {
  constexpr Int kSievedPerTest = 16;
  if (number < 2) return false;
  if (std::cmp_greater_equal(number, sieve_.size())) {
    if (number > kLargestSieved || kSievedPerTest * ++asked_ < number) return is_prime(number);
    sieve_ = sieve_up_to(2 * number);
  }
  return sieve_[static_cast<std::size_t>(number)];
}

}  // namespace judge::spec
