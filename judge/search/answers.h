// Sorts answers into a few kinds, so that the rare ones stand out.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge::search {

inline constexpr std::size_t kAnswerStart = 256;

// By its first value: a short word, 0, 1 or -1 in quotes, or else a few words such as "other
// numbers". Reads only kAnswerStart bytes.
[[nodiscard]] std::string kind_of_answer(std::string_view answer);

// Past a dozen kinds, new words count as other text.
class AnswerCounts {
 public:
  // Returns the number of the kind that it counted.
  std::size_t add(const std::string& kind);

  // "97% 'No', 3% 'Yes'", with a warning if nearly all were the same. Empty if there were none.
  [[nodiscard]] std::string text() const;

 private:
  std::vector<std::pair<std::string, std::uint64_t>> counts_;
};

}  // namespace judge::search
