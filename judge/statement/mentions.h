// What a page's description of its input names, and what it says those values count.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/statement/facts.h"

namespace judge::statement {

inline constexpr const char* kCountsTests =
    R"((?i)number of (?:input )?(?:test|case|data ?set|scenario|instance)|테스트 ?케이스의? (?:개수|수)|テストケース|\bcase\[|\btest\[)";

struct Mention {
  std::string symbol;  // The page's, which it may use again for a later value.
  std::string name;    // Its own.
  std::string family;  // `x` for `x1`, whose bounds may be given as those of `x[i]`.
  std::size_t position = 0;
  std::size_t renamed_at = 0;  // The sentence that gave the symbol this new meaning.
  bool is_declared = false;    // As in "an integer n", and not in passing.
  bool is_indexed = false;
  bool is_word = false;
  bool is_bounded = false;
  bool is_number = false;              // It is compared, and not its length.
  std::string length;                  // `n` for "a string of length n", if no value is called so.
  std::set<std::string> last_indexes;  // `n` for `a[n]`.
  std::optional<Number> floor;
  std::optional<Number> ceiling;
};

// In the order of the input.
[[nodiscard]] std::vector<Mention> mentions_of(const std::vector<Facts>& facts);

// `n-1` and `q` for "n-1 lines, and then q lines". They have no spaces and no `*`.
[[nodiscard]] std::vector<std::string> line_counts_of(const std::vector<Facts>& facts);

// Whether the page uses this expression as a count of values, as in "n-1 integers" or `a[n-1]`.
[[nodiscard]] bool is_said_to_count(const std::string& expression, const std::vector<Facts>& facts);

}  // namespace judge::statement
