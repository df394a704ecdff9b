#include "judge/search/answers.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"

namespace judge::search {
namespace {

constexpr std::size_t kLongestWord = 12;
constexpr std::size_t kLongestNumberShown = 24;
constexpr std::size_t kMostKinds = 12;
constexpr std::size_t kMostKindsShown = 5;
constexpr const char *kNegative = "negative", *kPositive = "positive", *kOtherText = "other text";
// With the punctuation of a function's result.
constexpr std::string_view kSeparators = " \t\r\n,[]\"";

bool is_plain_number(std::string_view word) {
  return !word.empty() && base::is_digit(word.back()) &&
         word.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
}

bool is_lower(const std::string& number, const std::string& other) {
  return std::strtod(number.c_str(), nullptr) < std::strtod(other.c_str(), nullptr);
}

std::string_view first_word(std::string_view answer) {
  answer.remove_prefix(std::min(answer.find_first_not_of(kSeparators), answer.size()));
  return answer.substr(0, answer.find_first_of(kSeparators));
}

}  // namespace

std::string kind_of_answer(std::string_view answer) {
  const std::string_view word = first_word(answer);
  if (word.empty()) return "empty";
  if (is_plain_number(word) && word != "0" && word != "1" && word != "-1")
    return word.starts_with('-') ? kNegative : kPositive;
  if (word.size() > kLongestWord) return kOtherText;
  const bool is_alone = first_word({word.end(), answer.end()}).empty();
  return fmt::format("'{}{}'", word, is_alone ? "" : " ...");
}

AnswerCounts::Kind* AnswerCounts::entry(std::vector<Kind>& kinds, std::string_view name,
                                        bool insists) {
  const auto known = std::ranges::find(kinds, name, &Kind::name);
  if (known != kinds.end()) return &*known;
  return insists || kinds.size() < kMostKinds ? &kinds.emplace_back(Kind{std::string(name)})
                                              : nullptr;
}

std::size_t AnswerCounts::add(std::string_view answer) {
  // A longer one is not known in full.
  if (Kind* same = answer.size() < kAnswerStart ? entry(first_answers_, answer, false) : nullptr)
    ++same->count;
  const std::string name = kind_of_answer(answer);
  const bool is_number = name == kNegative || name == kPositive;
  Kind* kind = entry(kinds_, name, is_number);
  if (kind == nullptr) kind = entry(kinds_, kOtherText, true);
  if (is_number) {
    const std::string word(first_word(answer));
    if (kind->count == 0 || is_lower(word, kind->lowest)) kind->lowest = word;
    if (kind->count == 0 || is_lower(kind->highest, word)) kind->highest = word;
  }
  ++kind->count;
  return static_cast<std::size_t>(kind - kinds_.data());
}

std::string AnswerCounts::text() const {
  std::vector<Kind> kinds = kinds_;
  std::ranges::stable_sort(kinds, std::greater(), &Kind::count);
  std::uint64_t all = 0, commonest = 0;
  for (const Kind& kind : kinds) all += kind.count;
  for (const Kind& answer : first_answers_) commonest = std::max(commonest, answer.count);
  kinds.resize(std::min(kinds.size(), kMostKindsShown));
  std::vector<std::string> parts;
  for (const auto& [name, count, lowest, highest] : kinds) {
    const std::string low = base::abbreviate(lowest, kLongestNumberShown);
    const std::string high = base::abbreviate(highest, kLongestNumberShown);
    const std::string words = lowest.empty()      ? name
                              : lowest == highest ? "the number " + low
                                                  : fmt::format("numbers from {} to {}", low, high);
    const std::uint64_t percent = 100 * count / all;
    parts.push_back(percent == 0 ? "under 1% " + words : fmt::format("{}% {}", percent, words));
  }
  if (all == 0 || 20 * commonest < 19 * all) return base::join(parts, ", ");
  return fmt::format("{}; {}all were the same, so little was tested", base::join(parts, ", "),
                     commonest == all ? "" : "nearly ");
}

}  // namespace judge::search
