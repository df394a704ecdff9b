// Tells which problem the names in a path speak of.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge::grading {

// The name in composed form (NFC): macOS stores Hangul as separate letters, and Windows as
// syllables. Bytes that are not UTF-8 are spelled out, so that such names still differ in JSON.
[[nodiscard]] std::string composed(std::string_view name);

// In one letter case and one Unicode form, for comparing.
[[nodiscard]] std::string folded(std::string_view name);
// The folded runs of letters and of digits, the latter without leading zeros.
[[nodiscard]] std::vector<std::string> words_of(std::string_view name);
// The name's one number of five or more digits, without leading zeros; or else "".
[[nodiscard]] std::string student_number(std::string_view name);
// What people call the parts of a project, and nobody is called: "src", "main".
[[nodiscard]] bool is_project_word(std::string_view name);

struct Match {
  std::set<std::size_t> problems;  // Indexes of ids. Anything but one is no usable match.
  std::set<std::size_t> names;     // Indexes of the names that speak of them.
  bool certain = false;            // The mention is too distinct to be there by chance.
};

class ProblemNames {
 public:
  explicit ProblemNames(std::span<const std::string> ids);

  // `names` are those of a file, without its extension, and of its folders. Only the strongest
  // kind of mention counts, so the 1 of "student_1/p2" does not compete with the id p2.
  [[nodiscard]] Match match(std::span<const std::string> names) const;

  // For a name that speaks of a problem: whether it is just the id or number, unlike "hw1-ann".
  [[nodiscard]] bool says_no_more(std::string_view name) const;
  // Whether it speaks of a problem and of nothing else.
  [[nodiscard]] bool is_bare_mention(std::string_view name) const;

 private:
  enum class Strength : std::uint8_t { kNumberInName, kNumber, kShortIdInName, kCertain };
  struct Mention {
    std::size_t problem;
    Strength strength;
  };

  [[nodiscard]] std::vector<Mention> mentions_in(std::string_view name) const;

  std::multimap<std::string, std::size_t> by_id_;
  std::multimap<std::string, std::size_t> by_words_;
  std::multimap<std::string, std::size_t> by_number_;
  std::size_t most_words_ = 0;
};

}  // namespace judge::grading
