// Sorts answers into a few kinds, so that the rare ones stand out.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge::search {

inline constexpr std::size_t kAnswerStart = 256;

// By its first value: a short word, 0, 1, -1, another number by its sign, or other text.
[[nodiscard]] std::string kind_of_answer(std::string_view answer);

// Past a dozen kinds, new words count as other text.
class AnswerCounts {
 public:
  // Takes the first kAnswerStart bytes of an answer, and returns the number of its kind.
  std::size_t add(std::string_view answer);

  // "97% 'No', 3% numbers from 2 to 90", with a warning if nearly all were the same. Empty if there
  // were none.
  [[nodiscard]] std::string text() const;

 private:
  struct Kind {
    std::string name;
    std::uint64_t count = 0;
    std::string lowest, highest;  // Of numbers.
  };

  [[nodiscard]] static Kind* entry(std::vector<Kind>& kinds, std::string_view name, bool insists);

  std::vector<Kind> kinds_;
  std::vector<Kind> first_answers_;  // One that nearly all are is among the first dozen.
};

}  // namespace judge::search
