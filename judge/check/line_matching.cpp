#include "judge/check/line_matching.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "judge/base/text.h"
#include "judge/check/compare.h"
#include "judge/check/line_digest.h"

namespace judge::check {
namespace {

// Closeness is not transitive, so sorting cannot pair lines: that takes a bipartite matching. To
// keep it near linear, each line is projected onto a number, and only neighbours there are tried.
class ProjectedLines {
 public:
  struct [[gnu::packed]] Line {
    double projection;
    std::uint32_t offset;
  };

  ProjectedLines(const problem::BuiltinChecker& checker, const base::Bytes& bytes, bool is_answer)
      : checker_(checker), text_(bytes.str()) {
    std::size_t count = 0;
    for_each_line(is_answer, [&](std::size_t) { ++count; });
    lines_.reserve(count);
    std::vector<std::string_view> tokens;
    for_each_line(is_answer, [&](std::size_t offset) {
      read_tokens(offset, tokens);
      lines_.push_back({project(tokens), static_cast<std::uint32_t>(offset)});
    });
    std::ranges::sort(lines_, [](const Line& left, const Line& right) {
      return left.projection != right.projection ? left.projection < right.projection
                                                 : left.offset < right.offset;
    });
  }

  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  [[nodiscard]] std::size_t most_numbers() const { return most_numbers_; }

  void read_tokens(std::size_t offset, std::vector<std::string_view>& tokens) const {
    tokens.clear();
    for (std::string_view rest = line_at(offset); !(rest = base::trim(rest)).empty();) {
      tokens.emplace_back(rest.begin(), std::ranges::find_if(rest, base::is_space));
      rest.remove_prefix(tokens.back().size());
    }
    if (checker_.layout != problem::Layout::kAnyOrderNested) return;
    std::ranges::sort(tokens, [&](std::string_view left, std::string_view right) {
      const std::optional<double> a = base::parse_real(left), b = base::parse_real(right);
      if (a != b) return a < b;
      return checker_.ignores_case ? base::to_lower(left) < base::to_lower(right) : left < right;
    });
  }

 private:
  [[nodiscard]] std::string_view line_at(std::size_t offset) const {
    return std::string_view(text_).substr(offset, text_.find('\n', offset) - offset);
  }

  template <typename Visit>
  void for_each_line(bool skips_bom, const Visit& visit) const {
    std::size_t offset = skips_bom ? text_.size() - base::without_bom(text_).size() : 0;
    for (std::string_view line; offset < text_.size(); offset += line.size() + 1) {
      line = line_at(offset);
      if (!base::trim(line).empty()) visit(offset);
    }
  }

  // asinh turns an absolute or a relative error alike into a bounded step. The weights are
  // irrational so that the points of a lattice fall apart, and other words fall further.
  double project(const std::vector<std::string_view>& tokens) {
    LineDigest words(checker_);
    double sum = 0;
    std::size_t numbers = 0;
    for (const std::string_view token : tokens) {
      const std::optional<double> number = base::parse_real(token);
      words.add_piece(number ? "" : token);
      words.end_token();
      if (number) sum += std::asinh(*number) / std::sqrt(static_cast<double>(++numbers) + 0.1);
    }
    most_numbers_ = std::max(most_numbers_, numbers);
    return sum + static_cast<double>(words.end_line() >> 40) / 16;
  }

  const problem::BuiltinChecker& checker_;
  std::string text_;
  std::vector<Line> lines_;
  std::size_t most_numbers_ = 0;
};

// Lines of equal rank are paired first, and the rest by augmenting paths.
class LineMatching {
 public:
  LineMatching(const problem::BuiltinChecker& checker, const base::Bytes& answer,
               const base::Bytes& output)
      : checker_(checker),
        expected_(checker, answer, true),
        actual_(checker, output, false),
        partner_(actual_.lines().size(), kNone),
        visited_by_(actual_.lines().size(), kNone) {
    constexpr double kRounding = 1e-9;
    const double relative = checker.tolerance->relative.value_or(0);
    const double step = std::max(checker.tolerance->absolute.value_or(0),
                                 relative < 1 ? -std::log1p(-relative) : 1e9);
    reach_ = (step + kRounding) * static_cast<double>(expected_.most_numbers());
  }

  std::optional<UnmatchedLine> find_unmatched() {
    std::vector<std::uint32_t> unpaired;
    for (std::uint32_t line = 0; line < expected_.lines().size(); ++line) {
      if (line < partner_.size() && match(line, line)) {
        partner_[line] = line;
      } else {
        unpaired.push_back(line);
      }
    }
    for (const std::uint32_t line : unpaired) {
      if (!augment(line)) return UnmatchedLine{true, expected_.lines()[line].offset};
    }
    const auto spare = std::ranges::find(partner_, kNone);
    if (spare == partner_.end()) return std::nullopt;
    return UnmatchedLine{false, actual_.lines()[spare - partner_.begin()].offset};
  }

 private:
  static constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

  bool match(std::uint32_t wanted, std::uint32_t got) {
    expected_.read_tokens(expected_.lines()[wanted].offset, wanted_tokens_);
    actual_.read_tokens(actual_.lines()[got].offset, got_tokens_);
    return std::ranges::equal(
        wanted_tokens_, got_tokens_,
        [&](std::string_view a, std::string_view b) { return tokens_match(checker_, a, b); });
  }

  [[nodiscard]] std::uint32_t rank_of(double projection) const {
    const auto is_below = [&](const ProjectedLines::Line& line) {
      return line.projection < projection;
    };
    return static_cast<std::uint32_t>(std::ranges::partition_point(actual_.lines(), is_below) -
                                      actual_.lines().begin());
  }

  // A breadth-first search for a chain of lines that can each pass their partner on.
  bool augment(std::uint32_t start) {
    struct Step {
      std::uint32_t wanted;
      std::uint32_t got;  // Its partner so far.
      std::size_t from;
    };
    std::vector<Step> steps{{start, kNone, 0}};
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const std::uint32_t wanted = steps[at].wanted;
      const double centre = expected_.lines()[wanted].projection;
      const std::uint32_t end = rank_of(std::nextafter(centre + reach_, HUGE_VAL));
      for (std::uint32_t got = rank_of(centre - reach_); got < end; ++got) {
        if (visited_by_[got] == start || !match(wanted, got)) continue;
        visited_by_[got] = start;
        if (partner_[got] != kNone) {
          steps.push_back({partner_[got], got, at});
          continue;
        }
        for (; got != kNone; got = steps[at].got, at = steps[at].from) {
          partner_[got] = steps[at].wanted;
        }
        return true;
      }
    }
    return false;
  }

  const problem::BuiltinChecker& checker_;
  ProjectedLines expected_;
  ProjectedLines actual_;
  double reach_ = 0;                       // How far apart two matching lines can be projected.
  std::vector<std::uint32_t> partner_;     // For each line of the output.
  std::vector<std::uint32_t> visited_by_;  // Likewise: the last search that reached it.
  std::vector<std::string_view> wanted_tokens_;
  std::vector<std::string_view> got_tokens_;
};

}  // namespace

std::optional<UnmatchedLine> match_close_lines(const problem::BuiltinChecker& checker,
                                               const base::Bytes& answer,
                                               const base::Bytes& output) {
  return LineMatching(checker, answer, output).find_unmatched();
}

}  // namespace judge::check
