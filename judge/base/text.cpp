#include "judge/base/text.h"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "judge/base/display.h"
#include "judge/base/units.h"

namespace judge::base {
namespace {

// Takes the run of digits at the front of `text`, and returns it without leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  text.remove_prefix(digits.size());
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

// Insertions, deletions, replacements and swaps of neighbours each cost one.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[from.size()][to.size()];
}

}  // namespace

std::string to_lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = to_lower(c);
  return lowered;
}

bool starts_in_any_case(std::string_view text, std::string_view start) {
  return std::ranges::equal(text.substr(0, start.size()), start, [](char left, char right) {
    return to_lower(left) == to_lower(right);
  });
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_bom(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

bool has_utf16_mark(std::string_view text) {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

std::string clean_text(std::string_view text) {
  return replace_all(without_bom(text), "\r\n", "\n");
}

std::string with_line_feeds(std::string text) {
  if (text.find('\n') == std::string::npos) std::replace(text.begin(), text.end(), '\r', '\n');
  return text;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  replaced.reserve(text.size());
  for (std::size_t at; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  replaced.append(text);
  return replaced;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t at; (at = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  for (std::string_view& line : lines) {
    if (line.ends_with('\r')) line.remove_suffix(1);
  }
  return lines;
}

std::size_t line_number_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  while (!(text = trim(text)).empty()) {
    words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  return fmt::format("{}", fmt::join(pieces, separator));
}

std::optional<double> parse_real(std::string_view text) {
  const std::size_t first = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
  if (first == text.size() || !(is_digit(text[first]) || text[first] == '.')) return std::nullopt;
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (end != text.data() + text.size()) return std::nullopt;
  if (error == std::errc()) return value;
  // Out of range with a negative exponent is too small to tell from zero.
  const bool underflows = to_lower(text).find("e-") != std::string::npos;
  return underflows ? std::optional(0.0) : std::nullopt;
}

bool natural_less(std::string_view left, std::string_view right) {
  std::string_view left_rest = left, right_rest = right;
  while (!left_rest.empty() && !right_rest.empty()) {
    if (is_digit(left_rest.front()) && is_digit(right_rest.front())) {
      const std::string_view a = take_number(left_rest), b = take_number(right_rest);
      if (a != b) return std::pair(a.size(), a) < std::pair(b.size(), b);
      continue;
    }
    const auto a = static_cast<unsigned char>(to_lower(left_rest.front()));
    const auto b = static_cast<unsigned char>(to_lower(right_rest.front()));
    if (a != b) return a < b;
    left_rest.remove_prefix(1);
    right_rest.remove_prefix(1);
  }
  return left_rest.empty() && right_rest.empty() ? left < right : left_rest.empty();
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> candidates) {
  constexpr std::size_t kLongestCompared = 100;
  const std::string wanted = to_lower(typed.substr(0, kLongestCompared));
  std::size_t best_distance = std::max<std::size_t>(1, wanted.size() / 3) + 1;
  const std::string* best = nullptr;
  for (const std::string& candidate : candidates) {
    const std::string offered = to_lower(std::string_view(candidate).substr(0, kLongestCompared));
    std::size_t distance = edit_distance(wanted, offered);
    if (wanted.size() >= 3 && offered.find(wanted) != std::string::npos) {
      distance = std::min<std::size_t>(distance, 1);
    }
    if (distance < best_distance) {
      best_distance = distance;
      best = &candidate;
    }
  }
  return best == nullptr ? "" : fmt::format("; did you mean '{}'?", *best);
}

std::string shell_quote(std::string_view word) {
  const auto plain = [](char c) {
    return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'z') ||
           std::string_view("_-+=.,:/@%").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, plain)) return std::string(word);
  // A console spells out what would act on a terminal or a CI runner, so a shell must spell it
  // back.
  if (printable_line(word) == word && word.find("##") == std::string_view::npos) {
    return "'" + replace_all(word, "'", "'\\''") + "'";
  }
  std::string escaped = "$'";
  for (const char c : word) {
    escaped += plain(c) || c == ' ' ? std::string(1, c)
                                    : fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
  }
  return escaped + "'";
}

std::string plural(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_count(count), noun, count == 1 ? "" : "s");
}

}  // namespace judge::base
