// Tells primes, and finds divisors.
#pragma once

#include <vector>

#include "judge/spec/syntax/expression.h"

namespace judge::spec {

[[nodiscard]] bool is_prime(Int number);
[[nodiscard]] bool has_prime(Range range);
// Exact for a range of small numbers, and otherwise more than there are.
[[nodiscard]] Int most_primes_in(Range range);
// In rising order. Those that need a large factor of `positive` split may be missing.
[[nodiscard]] std::vector<Int> some_divisors(Int positive);

// is_prime(), which turns to a sieve once enough small numbers were asked about to pay for one.
class PrimeTest {
 public:
  bool operator()(Int number);

 private:
  std::vector<bool> sieve_;
  Int asked_ = 0;
};

}  // namespace judge::spec
