// Regular expressions in PCRE2's syntax. They match bytes, so `\b` and `\w` see only ASCII, and a
// Korean or Japanese character may stand in an alternation but not in a class.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::statement {

struct Match {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<std::string> groups;  // The first is the whole. One that took no part is empty.

  [[nodiscard]] const std::string& operator[](std::size_t group) const { return groups.at(group); }
};

// A search that backtracks too far finds nothing.
[[nodiscard]] std::optional<Match> find(const std::string& pattern, std::string_view text,
                                        std::size_t from = 0);
[[nodiscard]] std::vector<Match> find_all(const std::string& pattern, std::string_view text);
[[nodiscard]] std::optional<Match> match_whole(const std::string& pattern, std::string_view text);
[[nodiscard]] bool has(const std::string& pattern, std::string_view text);

// Replaces every match. `$1` in the replacement is the first group.
[[nodiscard]] std::string replace(const std::string& pattern, std::string_view replacement,
                                  std::string_view text);

// A pattern that matches exactly `text`.
[[nodiscard]] std::string literal(std::string_view text);

}  // namespace judge::statement
