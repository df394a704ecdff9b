#include "judge/check/compare_prompts.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"

namespace judge::check {
namespace {

using Views = std::vector<std::string_view>;

constexpr std::uint64_t kLargestPromptedText = 4 * base::kMiB;

bool is_word_byte(char c) {
  return (base::to_lower(c) >= 'a' && base::to_lower(c) <= 'z') || (c & 0x80) != 0;
}

// The length of the run of signs that may end a prompt, at the start of `text`.
std::size_t prompt_signs(std::string_view text) {
  constexpr std::array<std::string_view, 8> kSigns{":", "?", ">", "=", "->", "：", "？", "..."};
  for (std::size_t length = 0;;) {
    const auto* const sign = std::ranges::find_if(
        kSigns, [&](std::string_view each) { return text.substr(length).starts_with(each); });
    if (sign == kSigns.end()) return length;
    length += sign->size();
  }
}

// What follows the prompt or label that `text` starts with. "12:30" and "3 + 4 = 7" have none.
std::optional<std::string_view> after_prompt(std::string_view text) {
  bool has_words = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t signs = prompt_signs(text.substr(at));
    if (signs > 0 && (has_words || at == 0)) return base::trim(text.substr(at + signs));
    has_words = has_words || is_word_byte(text[at]);
  }
  return std::nullopt;
}

std::string_view after_prompts(std::string_view text) {
  while (const std::optional<std::string_view> rest = after_prompt(text)) text = *rest;
  return text;
}

// "Enter two numbers", "정수를 입력하세요"
bool is_request(std::string_view text) {
  constexpr std::array kStarts{"enter ", "input ", "please ", "press "};
  constexpr std::array kParts{"입력하", "입력해", "누르", "入力して", "请输入"};
  return text.ends_with("입력") ||
         std::ranges::any_of(
             kStarts, [&](const char* start) { return base::starts_in_any_case(text, start); }) ||
         std::ranges::any_of(
             kParts, [&](const char* part) { return text.find(part) != std::string_view::npos; });
}

std::string_view take_token(std::string_view& text) {
  const std::string_view token(text.begin(), std::ranges::find_if(text, base::is_space));
  text = base::trim(text.substr(token.size()));
  return token;
}

Views numbers_in(std::string_view text) {
  const auto digit_at = [&](std::size_t at) {
    return at < text.size() && base::is_digit(text[at]);
  };
  Views numbers;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!digit_at(at)) continue;
    const std::size_t start = at > 0 && text[at - 1] == '-' ? at - 1 : at;
    while (digit_at(at) || (text.substr(at).starts_with('.') && digit_at(at + 1))) ++at;
    numbers.push_back(text.substr(start, at - start));
  }
  return numbers;
}

// "Enter a number 7" was a request and then the output, and "Enter 2 numbers" only a request.
bool ends_in_output(std::string_view request) {
  const std::size_t digit = request.find_first_of("0123456789");
  return digit != std::string_view::npos &&
         request.find_first_not_of("0123456789 -.", digit) == std::string_view::npos;
}

// Takes the first of the statements on a line: "Min: 1" of "Min: 1 Max: 2", or a request that ends
// in a Korean verb and no sign.
std::string_view take_statement(std::string_view& line) {
  constexpr std::string_view kVerbEnd = "세요 ";
  const auto cut_before = [&](std::string_view rest) {
    const std::string_view first = line.substr(0, line.size() - rest.size());
    line = rest;
    return base::trim(first);
  };
  for (std::string_view label = line;;) {
    const std::optional<std::string_view> value = after_prompt(label);
    label.remove_suffix(value.value_or("").size());
    const bool asks = is_request(label);
    if (const std::size_t verb = label.find(kVerbEnd); asks && !value && verb < label.size()) {
      const std::string_view rest = base::trim(label.substr(verb + kVerbEnd.size()));
      if (!rest.empty() && is_word_byte(rest[0])) return cut_before(rest);
    }
    if (!value) return std::exchange(line, {});
    std::string_view rest = *value;
    for (std::string_view ahead = rest; !asks && !ahead.empty(); rest = ahead) {
      std::string_view token = take_token(ahead);
      if (token.ends_with(',') || token.ends_with(';')) token.remove_suffix(1);
      if (token.empty() || !base::is_digit(token.back()) || !base::parse_real(token)) break;
    }
    if (rest.size() < value->size() && after_prompt(rest)) return cut_before(rest);
    label = *value;
  }
}

// "Welcome!", "My first calculator"
bool is_chatter(std::string_view text) {
  return std::ranges::none_of(text, base::is_digit) &&
         (text.ends_with('!') || text.find(' ') != std::string_view::npos);
}

class PromptedComparison {
 public:
  PromptedComparison(const problem::BuiltinChecker& checker, const base::Bytes& answer,
                     const base::Bytes& output)
      : checker_(checker), answer_(answer.str()), output_(output.str()) {
    for (std::string_view line : base::split_lines(base::without_bom(answer_))) {
      line = base::trim(line);
      // The teacher's own program may have asked too.
      while (const std::optional<std::string_view> rest = after_prompt(line)) {
        if (!is_request(line.substr(0, line.size() - rest->size()))) break;
        line = *rest;
      }
      answer_has_requests_ = answer_has_requests_ || is_request(after_prompts(line));
      while (!line.empty()) {
        const std::string_view token = expected_.emplace_back(take_token(line));
        answer_has_words_ = answer_has_words_ || !base::parse_real(token);
        const std::string worded = "a" + std::string(token);
        answer_has_labels_ = answer_has_labels_ || after_prompts(worded).empty();
      }
    }
  }

  std::optional<Difference> run() {
    std::size_t number = 0;
    for (const std::string_view line : base::split_lines(output_)) {
      ++number;
      std::string_view rest = base::trim(line), statement = take_statement(rest);
      bool is_taken = take_line(statement);
      while (is_taken && !rest.empty()) is_taken = take_line(statement = take_statement(rest));
      if (is_taken) continue;
      return Difference{
          fmt::format(
              "line {}: expected {}, got \"{}\"", number,
              next_ < expected_.size() ? base::abbreviate(expected_[next_], 28) : "no more output",
              base::abbreviate(after_prompts(statement), 40)),
          answer_offset(), static_cast<std::uint64_t>(line.data() - output_.data())};
    }
    if (next_ == expected_.size()) return std::nullopt;
    return Difference{fmt::format("expected {}, but the output ended, or the rest is prompts",
                                  base::abbreviate(expected_[next_], 28)),
                      answer_offset(), output_.size()};
  }

 private:
  [[nodiscard]] std::uint64_t answer_offset() const {
    if (next_ == expected_.size()) return answer_.size();
    return static_cast<std::uint64_t>(expected_[next_].data() - answer_.data());
  }

  bool take_line(std::string_view line) {
    const std::string_view last = after_prompts(line);
    // A kind of line is left out only if the answer has nothing of that kind.
    if (last.empty() && !answer_has_labels_) return true;
    if (!answer_has_requests_ && is_request(last.empty() ? line : last) && !ends_in_output(last)) {
      return true;
    }
    if (!answer_has_words_ && !expected_.empty() && is_chatter(last)) return true;
    for (std::optional<std::string_view> rest = line; rest; rest = after_prompt(*rest)) {
      if (!rest->empty() && take_tokens(*rest)) return true;
    }
    return line.empty() || take_numbers(last);
  }

  [[nodiscard]] bool is_expected(std::size_t at, std::string_view token) const {
    return at < expected_.size() && tokens_match(checker_, expected_[at], token);
  }

  bool take_tokens(std::string_view text) {
    std::size_t at = next_;
    while (!text.empty()) {
      if (!is_expected(at++, take_token(text))) return false;
    }
    next_ = at;
    return true;
  }

  // "The sum is 7." Words cannot be told from an answer of words, so this is for numbers alone.
  bool take_numbers(std::string_view text) {
    std::size_t at = next_;
    for (const std::string_view number : numbers_in(text)) {
      if (!is_expected(at++, number)) return false;
    }
    return std::exchange(next_, at) != at;
  }

  const problem::BuiltinChecker& checker_;
  const std::string answer_;
  const std::string output_;
  Views expected_;
  std::size_t next_ = 0;
  bool answer_has_words_ = false;
  bool answer_has_labels_ = false;
  bool answer_has_requests_ = false;
};

problem::BuiltinChecker as_tokens(problem::BuiltinChecker checker) {
  checker.layout = problem::Layout::kTokens;
  return checker;
}

}  // namespace

std::optional<Difference> compare_without_prompts(const problem::BuiltinChecker& checker,
                                                  const base::Bytes& answer,
                                                  const base::Bytes& output) {
  std::optional<Difference> difference = compare(as_tokens(checker), answer, output);
  if (!difference || std::max(answer.size(), output.size()) > kLargestPromptedText) {
    return difference;
  }
  return PromptedComparison(checker, answer, output).run();
}

bool differs_only_by_prompts(const problem::BuiltinChecker& checker, const base::Bytes& answer,
                             const base::Bytes& output) {
  return std::max(answer.size(), output.size()) <= 64 * base::kKiB &&
         !PromptedComparison(checker, answer, output).run() &&
         compare(as_tokens(checker), answer, output);
}

}  // namespace judge::check
