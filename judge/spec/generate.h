// Makes valid inputs from a seed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/spec.h"

namespace judge::spec {

enum class Size : std::uint8_t { kMin, kSmall, kAny, kMax };

// A size that could not be made as large as was asked for.
struct Shortfall {
  std::string name;  // "n", or "the length of s".
  std::int64_t reached = 0;
  std::int64_t wanted = 0;
  std::string obstacle;
  std::int64_t largest = 0;  // The highest that any size of the input reached.

  // "n reached only 3,125 of 100,000, since ..."
  [[nodiscard]] std::string text() const;
};

// The same bytes for the same arguments on every machine. Throws UserError if the spec cannot
// be met. With kMax, consecutive seeds go through the spec's shapes, and
// `shortfalls` hears of each size that had to be lowered.
[[nodiscard]] std::string generate(const Spec& spec, std::uint64_t seed, Size size,
                                   std::vector<Shortfall>* shortfalls = nullptr);

// A size is a value that decides how long the input is: an array's length, a repeat's count or a
// pattern's repetitions. In a spec that has none, such as `n: 1..1e9`, the bounds of the lone
// integers are what `cap` limits for most seeds.
//
// Like kAny, but no size is above `cap` unless its bounds demand it, and nested sizes (tests and
// their lengths) share the cap. Other values still reach their bounds.
[[nodiscard]] std::string generate_up_to(const Spec& spec, std::uint64_t seed, std::int64_t cap);

// The most that any size can be, or nothing if the input has no size that varies.
[[nodiscard]] std::optional<std::int64_t> largest_size(const Spec& spec);

// How many tests of that size one input can hold.
[[nodiscard]] std::int64_t tests_at_size(const Spec& spec, std::int64_t size);

// The shapes that make a difference to this spec, "random" first. Arrays add "sorted", "reversed"
// and "equal"; trees and graphs add "path", "star", "caterpillar" and "binary".
[[nodiscard]] std::vector<std::string> shapes(const Spec& spec);

// An input of one test in which the largest size is `size`. Other sizes are as near to it as their
// bounds allow. `shape` is one of shapes(). Throws UserError if such an input would be too large;
// if only a rule is in the way, the input is smaller and `shortfalls` hears of it.
[[nodiscard]] std::string generate_at(const Spec& spec, std::uint64_t seed, std::int64_t size,
                                      std::string_view shape,
                                      std::vector<Shortfall>* shortfalls = nullptr);

}  // namespace judge::spec
