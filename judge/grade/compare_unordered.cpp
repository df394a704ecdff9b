#include "judge/grade/compare_unordered.h"

#include <algorithm>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/base/units.h"

namespace judge::grade {
namespace {

// A text's lines in an order that does not depend on the one they were written in.
class SortedLines {
 public:
  struct Line {
    std::string_view text;
    std::size_t first_token = 0;
    std::size_t token_count = 0;
  };

  SortedLines(const problem::BuiltinChecker& checker, std::string_view text) : checker_(checker) {
    // Not split_lines(), whose list would grow with every empty line.
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
      end = std::min(text.find('\n', start), text.size());
      add(text.substr(start, end - start));
    }
    std::ranges::stable_sort(lines_, [&](const Line& left, const Line& right) {
      return precedes(tokens(left), tokens(right));
    });
  }

  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }

  [[nodiscard]] std::span<const std::string_view> tokens(const Line& line) const {
    return std::span(tokens_).subspan(line.first_token, line.token_count);
  }

  [[nodiscard]] bool precedes(std::span<const std::string_view> left,
                              std::span<const std::string_view> right) const {
    return std::ranges::lexicographical_compare(
        left, right, [&](std::string_view a, std::string_view b) { return token_precedes(a, b); });
  }

 private:
  void add(std::string_view line) {
    const std::size_t first = tokens_.size();
    for (std::string_view rest = line; !(rest = base::trim(rest)).empty();) {
      tokens_.emplace_back(rest.begin(), std::ranges::find_if(rest, base::is_space));
      rest.remove_prefix(tokens_.back().size());
    }
    if (checker_.layout == problem::Layout::kAnyOrderNested) {
      std::ranges::sort(
          std::span(tokens_).subspan(first),
          [&](std::string_view a, std::string_view b) { return token_precedes(a, b); });
    }
    if (tokens_.size() > first) lines_.push_back({line, first, tokens_.size() - first});
  }

  [[nodiscard]] bool token_precedes(std::string_view left, std::string_view right) const {
    if (checker_.tolerance) {
      const std::optional<double> a = base::parse_real(left), b = base::parse_real(right);
      if (a || b) return a < b;
    }
    return checker_.ignores_case ? base::to_lower(left) < base::to_lower(right) : left < right;
  }

  const problem::BuiltinChecker& checker_;
  std::vector<std::string_view> tokens_;
  std::vector<Line> lines_;
};

std::uint64_t count_tokens(const base::Bytes& text) {
  std::uint64_t count = 0;
  bool in_token = false;
  text.for_each_piece([&](std::string_view piece) {
    for (const char c : piece) {
      if (!in_token && !base::is_space(c)) ++count;
      in_token = !base::is_space(c);
    }
  });
  return count;
}

std::uint64_t offset_in(std::string_view text, std::string_view part) {
  return static_cast<std::uint64_t>(part.data() - text.data());
}

std::string name_line(std::string_view text, std::string_view line) {
  return fmt::format("line {} ({})",
                     1 + std::ranges::count(text.substr(0, offset_in(text, line)), '\n'),
                     base::abbreviate(base::trim(line), 28));
}

}  // namespace

std::optional<Difference> compare_unordered(const problem::BuiltinChecker& checker,
                                            const base::Bytes& answer, const base::Bytes& output) {
  // Sorting takes memory for every token, and a flood of them must not get to demand it.
  const std::uint64_t due = count_tokens(answer), given = count_tokens(output);
  if (given > 2 * due + 1000) {
    return Difference{
        fmt::format("expected {}, got {}", base::plural(due, "token"), base::format_count(given)),
        0, 0};
  }
  const std::string answer_text = answer.str(), output_text = output.str();
  const SortedLines expected(checker, base::without_bom(answer_text)), actual(checker, output_text);
  const auto [wanted, got] = std::ranges::mismatch(
      expected.lines(), actual.lines(), [&](const auto& left, const auto& right) {
        return std::ranges::equal(
            expected.tokens(left), actual.tokens(right),
            [&](std::string_view a, std::string_view b) { return tokens_match(checker, a, b); });
      });
  const bool all_found = wanted == expected.lines().end(), all_used = got == actual.lines().end();
  if (all_found && all_used) return std::nullopt;
  if (all_used ||
      (!all_found && expected.precedes(expected.tokens(*wanted), actual.tokens(*got)))) {
    return Difference{"the output lacks the answer's " + name_line(answer_text, wanted->text),
                      offset_in(answer_text, wanted->text), output_text.size()};
  }
  return Difference{"the answer has no match for the output's " + name_line(output_text, got->text),
                    answer_text.size(), offset_in(output_text, got->text)};
}

}  // namespace judge::grade
