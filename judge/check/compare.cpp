#include "judge/check/compare.h"

#include <cmath>

#include <fmt/core.h>

#include "judge/base/cursor.h"
#include "judge/base/display.h"
#include "judge/check/compare_prompts.h"
#include "judge/check/compare_unordered.h"

namespace judge::check {
namespace {

using problem::BuiltinChecker;
using problem::Layout;

constexpr auto kIsSpace = [](char c) { return base::is_space(c); };
constexpr auto kIsInToken = [](char c) { return !base::is_space(c); };

// The sign and the digits without leading zeros, if `token` is an integer of any length.
std::optional<std::pair<bool, std::string_view>> as_integer(std::string_view token) {
  const bool negative = token.starts_with('-');
  if (negative || token.starts_with('+')) token.remove_prefix(1);
  if (token.empty() || !std::ranges::all_of(token, base::is_digit)) return std::nullopt;
  while (token.starts_with('0')) token.remove_prefix(1);
  return std::pair(negative && !token.empty(), token);
}

std::size_t common_length(std::string_view left, std::string_view right) {
  const std::size_t shorter = std::min(left.size(), right.size());
  if (left.substr(0, shorter) == right.substr(0, shorter)) return shorter;
  return static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
}

// "line 3, token 2" for the token that starts at, holds or would follow `offset`.
std::string place_of(const base::Bytes& text, std::uint64_t offset) {
  std::uint64_t line = 1, token = 1;
  bool in_token = false;
  for (base::Cursor cursor(text); cursor.offset() < offset && !cursor.at_end();) {
    const std::string_view piece = cursor.ahead().substr(0, offset - cursor.offset());
    for (const char c : piece) {
      if (in_token && base::is_space(c)) ++token;
      in_token = !base::is_space(c);
      if (c == '\n') {
        ++line;
        token = 1;
      }
    }
    cursor.advance(piece.size());
  }
  return fmt::format("line {}, token {}", line, token);
}

// A long token is shown from just before `differs_at`.
std::string shown(std::string_view token, std::size_t differs_at = 0) {
  constexpr std::size_t kColumns = 28;
  if (differs_at < kColumns - 4) return base::abbreviate(token, kColumns);
  return "..." +
         base::abbreviate(token.substr(base::character_start(token, differs_at - 8)), kColumns - 3);
}

// The whitespace between two tokens.
struct Gap {
  std::uint64_t start = 0;
  std::uint64_t line_feeds = 0;
  std::string text;  // Only for the layouts that need it.
};

std::string without_line_end_blanks(std::string_view gap) {
  const std::size_t last_line = gap.rfind('\n') + 1;
  return std::string(static_cast<std::size_t>(std::ranges::count(gap, '\n')), '\n')
      .append(gap.substr(last_line));
}

// What is left of a text's last gap once testcase.ac has trimmed it: up to a form feed, say.
std::string without_final_blanks(std::string gap) {
  return gap.erase(gap.find_last_not_of(" \t\r\n") + 1);
}

class Comparison {
 public:
  Comparison(const BuiltinChecker& checker, const base::Bytes& answer, const base::Bytes& output)
      : checker_(checker), answer_(answer), output_(output), expected_(answer), actual_(output) {}

  std::optional<Difference> run() {
    if (checker_.layout != Layout::kExact) expected_.skip_bom();
    const std::uint64_t start = expected_.offset();
    const std::uint64_t last_gap = skip_identical_bytes();
    if (expected_.at_end() && actual_.at_end()) return std::nullopt;
    if (checker_.layout == Layout::kExact) return byte_difference();
    // Those rules look at whole gaps, and the others at whole tokens.
    const std::uint64_t resume = reads_gaps() && checker_.layout != Layout::kSpacing ? 0 : last_gap;
    expected_.seek(start + resume);
    actual_.seek(resume);
    for (;;) {
      if (auto difference = compare_gaps()) return difference;
      if (expected_.at_end()) return std::nullopt;
      if (auto difference = compare_tokens()) return difference;
    }
  }

 private:
  [[nodiscard]] bool reads_gaps() const {
    return checker_.layout != Layout::kTokens && checker_.layout != Layout::kLines;
  }

  // Returns the output's offset just after the last whitespace skipped.
  std::uint64_t skip_identical_bytes() {
    for (std::uint64_t last_gap = 0;;) {
      const std::size_t length = common_length(expected_.ahead(), actual_.ahead());
      if (length == 0) return last_gap;
      const std::size_t space = actual_.ahead().substr(0, length).find_last_of(" \n");
      if (space != std::string_view::npos) last_gap = actual_.offset() + space + 1;
      expected_.advance(length);
      actual_.advance(length);
    }
  }

  Difference byte_difference() {
    const auto next = [](base::Cursor& cursor) {
      return cursor.at_end() ? "the end" : '"' + base::abbreviate(cursor.ahead(), 16) + '"';
    };
    return {fmt::format("{}: expected {}, got {}", place_of(answer_, expected_.offset()),
                        next(expected_), next(actual_)),
            expected_.offset(), actual_.offset()};
  }

  Gap take_gap(base::Cursor& cursor) const {
    const bool keeps_text = reads_gaps();
    Gap gap{.start = cursor.offset()};
    for (std::string_view piece; true;) {
      piece = cursor.take_while(kIsSpace);
      for (const char c : piece) gap.line_feeds += c == '\n' ? 1 : 0;
      if (keeps_text) gap.text += piece;
      if (piece.size() < base::Cursor::kLongestPiece) return gap;
    }
  }

  bool gaps_match(const Gap& expected, const Gap& actual) {
    if (checker_.layout == Layout::kSpacing) return expected.text == actual.text;
    const bool is_last = expected_.at_end();
    if (checker_.layout == Layout::kFilledLines) {
      return is_last || actual.start == 0 || (expected.line_feeds == 0) == (actual.line_feeds == 0);
    }
    if (!reads_gaps()) {
      return checker_.layout == Layout::kTokens || is_last ||
             expected.line_feeds == actual.line_feeds;
    }
    // An answer saved with CRLF is the same answer.
    std::string wanted = base::replace_all(expected.text, "\r\n", "\n"), got = actual.text;
    if (checker_.layout == Layout::kWholeLines) {
      got = base::replace_all(got, "\r\n", "\n");
      if (!is_last) return wanted == got;
      return wanted.substr(0, wanted.find('\n')) == got.substr(0, got.find('\n'));
    }
    for (std::string* gap : {&wanted, &got}) {
      if (checker_.layout == Layout::kTrimmedBaekjoon) *gap = without_line_end_blanks(*gap);
      if (is_last) *gap = without_final_blanks(*gap);
    }
    const auto same_with = [&](std::string_view from, std::string_view to) {
      return base::replace_all(wanted, from, to) == base::replace_all(got, from, to);
    };
    same_as_one_line_ = same_as_one_line_ && same_with("\n", " ");
    same_when_trimmed_ = same_when_trimmed_ && same_with(" \n", "\n");
    return same_as_one_line_ || same_when_trimmed_;
  }

  std::optional<Difference> compare_gaps() {
    const Gap expected = take_gap(expected_), actual = take_gap(actual_);
    const std::uint64_t answer_at = expected_.offset(), output_at = actual_.offset();
    if (expected_.at_end() && !actual_.at_end()) {
      return Difference{
          fmt::format("{}: expected no more output, got {}", place_of(output_, output_at),
                      shown(actual_.take_while(kIsInToken))),
          answer_at, output_at};
    }
    if (actual_.at_end() && !expected_.at_end()) {
      return Difference{
          fmt::format("{}: expected {}, but the output ended", place_of(answer_, answer_at),
                      shown(expected_.take_while(kIsInToken))),
          answer_at, output_at};
    }
    if (gaps_match(expected, actual)) return std::nullopt;
    const auto words = [&](const Gap& gap) {
      return checker_.layout == Layout::kLines ? base::plural(gap.line_feeds, "line break")
                                               : '"' + base::abbreviate(gap.text, 16) + '"';
    };
    return Difference{fmt::format("{}: expected {} before it, got {}", place_of(answer_, answer_at),
                                  words(expected), words(actual)),
                      expected.start, actual.start};
  }

  std::optional<Difference> compare_tokens() {
    for (bool whole = true;; whole = false) {
      const std::uint64_t answer_at = expected_.offset(), output_at = actual_.offset();
      const std::string_view expected = expected_.take_while(kIsInToken);
      const std::string_view actual = actual_.take_while(kIsInToken);
      const bool continues =
          std::max(expected.size(), actual.size()) == base::Cursor::kLongestPiece;
      // A piece of a token is not a number.
      const bool matches =
          expected == actual ||
          tokens_match(whole && !continues ? checker_
                                           : BuiltinChecker{.ignores_case = checker_.ignores_case},
                       expected, actual);
      if (matches && !continues) return std::nullopt;
      if (matches) continue;
      const std::size_t same = common_length(expected, actual);
      const char* earlier = whole ? "" : "...";
      return Difference{fmt::format("{}: expected {}{}, got {}{}", place_of(answer_, answer_at),
                                    earlier, shown(expected, same), earlier, shown(actual, same)),
                        answer_at + same, output_at + same};
    }
  }

  const BuiltinChecker& checker_;
  const base::Bytes& answer_;
  const base::Bytes& output_;
  base::Cursor expected_;
  base::Cursor actual_;
  bool same_as_one_line_ = true;
  bool same_when_trimmed_ = true;
};

}  // namespace

bool reals_match(const problem::Tolerance& tolerance, double expected, double actual) {
  // Decimals are not exact in binary, so an error of just the tolerance can come out a hair larger.
  const double error = std::abs(actual - expected) * (1 - 1e-9);
  return (tolerance.absolute && error <= *tolerance.absolute) ||
         (tolerance.relative && error <= *tolerance.relative * std::abs(expected));
}

bool tokens_match(const BuiltinChecker& checker, std::string_view expected,
                  std::string_view actual) {
  if (expected == actual) return true;
  if (checker.ignores_case && base::to_lower(expected) == base::to_lower(actual)) return true;
  if (!checker.tolerance) return false;
  if (!checker.tolerance->covers_integers) {
    const auto expected_integer = as_integer(expected), actual_integer = as_integer(actual);
    if (expected_integer && actual_integer) return expected_integer == actual_integer;
  }
  const std::optional<double> wanted = base::parse_real(expected), got = base::parse_real(actual);
  return wanted && got && reals_match(*checker.tolerance, *wanted, *got);
}

std::optional<Difference> compare(const BuiltinChecker& checker, const base::Bytes& answer,
                                  const base::Bytes& output) {
  if (checker.layout == Layout::kAnyOrder || checker.layout == Layout::kAnyOrderNested) {
    return compare_unordered(checker, answer, output);
  }
  if (checker.layout == Layout::kWithoutPrompts) {
    return compare_without_prompts(checker, answer, output);
  }
  return Comparison(checker, answer, output).run();
}

}  // namespace judge::check
