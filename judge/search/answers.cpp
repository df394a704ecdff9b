#include "judge/search/answers.h"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::search {
namespace {

constexpr std::size_t kLongestWord = 12;
constexpr std::size_t kMostKinds = 12;
constexpr std::size_t kMostKindsShown = 5;
constexpr const char* kOtherText = "other text";
constexpr std::string_view kAndMore = " ...'";

}  // namespace

std::string kind_of_answer(std::string_view answer) {
  // With the punctuation of a function's result.
  constexpr std::string_view kSeparators = " \t\r\n,[]\"";
  answer = answer.substr(0, kAnswerStart);
  const std::size_t start = answer.find_first_not_of(kSeparators);
  if (start == std::string_view::npos) return "empty";
  const std::size_t end = answer.find_first_of(kSeparators, start);
  const std::string_view word = answer.substr(start, end - start);
  const bool is_number = base::is_digit(word.back()) && word != "0" && word != "1" && word != "-1";
  if (is_number) return word.front() == '-' ? "negative" : "other numbers";
  if (word.size() > kLongestWord) return kOtherText;
  const bool is_alone = answer.find_first_not_of(kSeparators, end) == std::string_view::npos;
  return std::string("'").append(word).append(is_alone ? "'" : kAndMore);
}

std::size_t AnswerCounts::add(const std::string& kind) {
  for (std::size_t index = 0; index < counts_.size(); ++index) {
    if (counts_[index].first != kind) continue;
    ++counts_[index].second;
    return index;
  }
  if (counts_.size() >= kMostKinds && kind.starts_with('\'')) return add(kOtherText);
  counts_.emplace_back(kind, 1);
  return counts_.size() - 1;
}

std::string AnswerCounts::text() const {
  auto counts = counts_;
  std::ranges::stable_sort(counts, std::greater(), [](const auto& kind) { return kind.second; });
  std::uint64_t all = 0;
  for (const auto& [kind, count] : counts) all += count;
  std::vector<std::string> parts;
  for (const auto& [kind, count] : counts) {
    if (parts.size() == kMostKindsShown) break;
    const std::uint64_t percent = 100 * count / all;
    parts.push_back(percent == 0 ? "under 1% " + kind : fmt::format("{}% {}", percent, kind));
  }
  if (counts.empty()) return "";
  const auto& [commonest, count] = counts.front();
  const bool is_one_answer =
      commonest == "empty" || (commonest.starts_with('\'') && !commonest.ends_with(kAndMore));
  if (!is_one_answer || 20 * count < 19 * all) return base::join(parts, ", ");
  return fmt::format("{}; {}all were the same, so little was tested", base::join(parts, ", "),
                     count == all ? "" : "nearly ");
}

}  // namespace judge::search
