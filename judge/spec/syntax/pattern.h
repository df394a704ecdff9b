// A regular expression over printable ASCII.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge::spec {

struct Pattern {
  enum class Op : std::uint8_t { kClass, kSequence, kChoice };

  Op op = Op::kSequence;
  std::string alphabet;
  std::bitset<256> members;
  std::vector<Pattern> children;
  std::int64_t fewest = 1;  // Repetitions.
  std::int64_t most = 1;
  std::int64_t shortest = 0;  // Characters, with the repetitions.
  std::int64_t longest = 0;
  bool is_open = false;  // It or a part has no limit but that of an input, as with `+`.
  std::string text;      // As written; only at the root.

  [[nodiscard]] bool matches(std::string_view word) const;
  [[nodiscard]] std::string simplest() const;  // A shortest match.
  [[nodiscard]] std::bitset<256> characters() const;
  // The number of ways to match, which is the number of words unless some match twice.
  [[nodiscard]] long double ways() const;
  // The largest `most` that is not also its `fewest`, or 0. An open one counts as kOpenSize.
  [[nodiscard]] std::int64_t largest_repetition() const;
};

}  // namespace judge::spec
