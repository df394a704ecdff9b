// Random numbers that are the same on every machine: SplitMix64, mapped to ranges with integers.
// Never draw twice in one expression, since the order of evaluation is the compiler's choice.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "judge/spec/syntax/expression.h"

namespace judge::spec {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  Int within(Range range) {
    const auto scaled = static_cast<unsigned __int128>(range.width()) * next();
    return static_cast<Int>(range.low + static_cast<Wide>(scaled >> 64));
  }

  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(within({0, static_cast<Int>(count) - 1}));
  }
  bool one_in(std::size_t count) { return below(count) == 0; }

  // Each order of magnitude of the distance from `range.low` is as likely as any other.
  Int spread(Range range) {
    const auto span = static_cast<std::uint64_t>(range.width() - 1);
    const Int bits = within({0, static_cast<Int>(std::bit_width(span))});
    return within({range.clamp(range.low + (Wide{1} << bits) / 2),
                   range.clamp(range.low + (Wide{1} << bits) - 1)});
  }

  template <typename Element>
  void shuffle(std::vector<Element>& elements) {
    for (std::size_t count = elements.size(); count > 1; --count)
      std::swap(elements[count - 1], elements[below(count)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace judge::spec
