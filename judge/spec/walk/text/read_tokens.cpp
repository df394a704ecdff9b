// The source that reads lines of tokens.
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/spec/walk/huge_pages.h"
#include "judge/spec/walk/text/reader.h"
#include "judge/spec/walk/text/writer.h"

namespace judge::spec {
namespace {

// Nearly every token is an integer that is too short to overflow and has no blemish. This moves
// `next` past one that ends before `end` or a space, and otherwise returns false.
bool read_plain_integer(const char*& next, const char* end, Int& value) {
  constexpr std::ptrdiff_t kMostDigits = 18;
  if (next == end) return false;
  const bool is_negative = *next == '-';
  const char* const first = next + (is_negative ? 1 : 0);
  const char* last = first;
  std::uint64_t digits = 0;
  for (; last != end && base::is_digit(*last); ++last)
    digits = 10 * digits + static_cast<std::uint64_t>(*last - '0');
  if (last == first || last - first > kMostDigits || (last != end && !base::is_space(*last)) ||
      (*first == '0' && last - next > 1))
    return false;
  value = static_cast<Int>(digits) * (is_negative ? -1 : 1);
  next = last;
  return true;
}

class TokenReader : public Reader {
 public:
  TokenReader(State& state, const Reading& reading)
      : Reader(state, reading),
        rest_(base::without_bom(reading.text)),
        blanks_(std::ranges::any_of(model_.field_facts, &FieldFacts::has_spaces) ? "\r\n"
                                                                                 : " \t\n\v\f\r") {}

  Int scalar(const Field& field, Range range) override {
    if (field.role == Field::Role::kCounter) {
      const std::optional<Int> tokens_after = model_.of(field).tokens_after;
      return tokens_after ? length_ahead(model_.fields[field.id + 1], range, *tokens_after)
                          : range.high;
    }
    if (field.is_number()) return number(field, 0);
    return letter(field, 0, letters(field, 0, 1)[0], line_number_);
  }

  void array(const Field& field, Value& value) override {
    grid_lines_.clear();
    if (field.is_word() && field.dimensions.empty()) {
      value.words.emplace_back(lone_word(field));
      return;
    }
    // The text is a bound on the count that the text itself gave.
    if (!field.is_word())
      reserve_huge(value.numbers, static_cast<std::size_t>(
                                      std::min<Wide>(value.count(), rest_.size() + line_.size())));
    const LetterIndices indices =
        letter_indices(field.is_letter() ? field.alphabet() : std::string_view());
    std::size_t index = 0;
    for (Int row = 0; row < value.rows; ++row) {
      if (row > 0) close_line(&field);
      if (value.columns == 0) continue;
      if (field.is_letter()) {
        const std::string_view word = letters(field, index, value.columns);
        value.numbers.resize(index + word.size());
        for (const char c : word) {
          const Int known = indices[static_cast<unsigned char>(c)];
          value.numbers[index] = known >= 0 ? known : letter(field, index, c, line_number_);
          ++index;
        }
      } else if (field.is_number()) {
        for (const std::size_t end = index + static_cast<std::size_t>(value.columns); index < end;
             index = value.numbers.size()) {
          value.numbers.push_back(number(field, index));
          if (field.decimals() == 0) plain_integers(value.numbers, end);
        }
      } else {
        for (Int column = 0; column < value.columns; ++column)
          value.words.emplace_back(token_for(field, index++));
      }
      if (field.dimensions.size() == 2) grid_lines_.push_back(line_number_);
    }
  }

  std::size_t form(const Line& line) override {
    open_line();
    const std::string_view text = base::trim(line_);
    const std::string_view first = text.substr(0, text.find_first_of(" \t"));
    std::vector<std::string> openings;
    for (const Form& form : line.forms) {
      const std::string_view opening = form.opening();
      if (opening == first || opening.empty())
        return static_cast<std::size_t>(&form - line.forms.data());
    }
    for (const Form& form : line.forms) openings.push_back(fmt::format("'{}'", form.opening()));
    expected(base::join(openings, " or "), first);
  }

  void literal(const std::string& word) override {
    const std::string_view found = token();
    if (found != word) expected("'" + word + "'", found);
  }

  void end_line(const Form& form) override {
    if (form.items.empty()) {
      if (rest_.empty() || !is_blank(peek_line())) note(line_number_ + 1, "an empty line too few");
      return close_line(nullptr);
    }
    const Id* last = std::get_if<Id>(&form.items.back());
    if (last == nullptr || state_.values[*last].rows > 0)
      close_line(last == nullptr ? nullptr : &model_.fields[*last]);
  }

  bool begin_row(const Repeat& body) override {
    if (body.is_counted()) return true;
    const std::size_t next = rest_.find_first_not_of(blanks_);
    return next != std::string_view::npos &&
           (!body.terminator() || !starts_with_line(rest_.substr(next), *body.terminator()));
  }

  std::size_t table_rows(const Repeat& body, std::span<Int> cells) override {
    const std::size_t width = body.fields.size();
    const char* const end = rest_.data() + rest_.size();
    std::size_t rows = 0;
    for (auto cell = cells.begin(); cell != cells.end(); ++rows, ++line_number_) {
      const char* next = rest_.data();
      for (std::size_t left = width; left-- > 0; ++next) {
        if (!read_plain_integer(next, end, *cell++) || next == end ||
            *next != (left > 0 ? ' ' : '\n'))
          return rows;
      }
      rest_ = {next, end};
    }
    return rows;
  }

  void end_repeat(const Repeat& body) override {
    if (body.is_counted()) return;
    if (begin_row(body)) {
      open_line();
      fail("", fmt::format("there are more than {} rows", state_.values[body.count.id].range.high));
    }
    if (!body.terminator()) return;
    for (const std::string& word : base::split_words(*body.terminator())) literal(word);
    close_line(nullptr);
  }

 private:
  static bool is_blank(std::string_view text) { return std::ranges::all_of(text, base::is_space); }

  static bool is_empty_line(std::string_view line, bool spaces_count) {
    return spaces_count ? line.empty() || line == "\r" : is_blank(line);
  }

  void start() override {}

  void finish() override {
    if (open_line()) {
      fail("", fmt::format("the spec ends here, but '{}' follows",
                           base::abbreviate(base::trim(line_), 30)));
    }
  }

  [[nodiscard]] Fault fault_of(const Violation& violation) const override {
    return {violation.grid_row >= 0 ? grid_lines_.at(static_cast<std::size_t>(violation.grid_row))
                                    : std::max<std::size_t>(line_number_ - violation.later_rows, 1),
            violation.variable, violation.message};
  }

  [[nodiscard]] std::string_view peek_line() const { return rest_.substr(0, rest_.find('\n')); }

  static bool starts_with_line(std::string_view text, const std::string& words) {
    const std::string_view line = base::trim(text.substr(0, text.find('\n')));
    return line.starts_with(words[0]) && base::join(base::split_words(line), " ") == words;
  }

  void take_line() {
    line_ = peek_line();
    ++line_number_;
    if (line_.size() == rest_.size()) note(line_number_, "no line break at the end");
    rest_.remove_prefix(std::min(rest_.size(), line_.size() + 1));
    if (line_.ends_with('\r')) line_.remove_suffix(1);
  }

  // Moves to the next line that has a token, unless a line is being read.
  bool open_line(bool spaces_count = false) {
    while (!open_ && !rest_.empty()) {
      take_line();
      open_ = !is_empty_line(line_, spaces_count);
      at_line_start_ = true;
      if (!open_) note(line_number_, "a stray empty line");
    }
    return open_;
  }

  void close_line(const Field* last) {
    if (!open_) {
      // Nothing was read, so the line is empty and may be left out.
      if (rest_.empty() || !is_blank(peek_line())) return;
      take_line();
    }
    if (!is_blank(line_)) {
      const std::string name = last == nullptr ? "" : last->name;
      fail(name, fmt::format("the line should end{}, but '{}' follows",
                             name.empty() ? "" : " after " + name,
                             base::abbreviate(base::trim(line_), 30)));
    }
    if (!line_.empty()) note(line_number_, "stray whitespace");
    open_ = false;
  }

  // Empty at the end of the line or the text.
  std::string_view token() {
    if (!open_line()) return {};
    const char* const end = line_.data() + line_.size();
    const char* first = line_.data();
    while (first != end && base::is_space(*first)) ++first;
    const char* last = first;
    while (last != end && !base::is_space(*last)) ++last;
    const bool tidy =
        at_line_start_ ? first == line_.data() : first == line_.data() + 1 && line_[0] == ' ';
    if (!tidy && first != last) note(line_number_, "stray whitespace");
    at_line_start_ = false;
    line_ = {last, end};
    return {first, last};
  }

  std::string_view token_for(const Field& field, std::size_t index) {
    const std::string_view found = token();
    if (found.empty()) refuse_missing(field, index);
    return found;
  }

  [[noreturn]] void refuse_missing(const Field& field, std::size_t index) const {
    expected(name_of(field, index), "", name_of(field, index));
  }

  // For a field that may hold spaces. Those at its ends are stray if it fits only without them.
  template <typename Fits>
  std::string_view rest_of_line(const Field& field, std::size_t index, Fits fits) {
    if (!open_line(true) || line_.empty()) refuse_missing(field, index);
    const std::string_view whole = std::exchange(line_, {}).substr(at_line_start_ ? 0 : 1);
    const std::string_view trimmed = base::trim(whole);
    if (trimmed.size() == whole.size() || fits(whole)) return whole;
    const std::string_view clipped = whole.substr(0, whole.find_last_not_of(" \t") + 1);
    if (!fits(clipped) && !fits(trimmed)) return whole;
    note(line_number_, "stray whitespace");
    return fits(clipped) ? clipped : trimmed;
  }

  std::string_view lone_word(const Field& field) {
    const Pattern& pattern = field.pattern();
    const bool has_spaces = model_.of(field).has_spaces;
    if (pattern.shortest == 0 && is_empty_line(open_ ? line_ : peek_line(), has_spaces)) return {};
    if (!has_spaces) return token_for(field, 0);
    return rest_of_line(field, 0, [&](std::string_view text) { return pattern.matches(text); });
  }

  // The length of an array that has none written before it.
  Int length_ahead(const Field& array, Range range, Int tokens_after) {
    const bool has_spaces = model_.of(array).has_spaces;
    if (!open_ && range.low == 0 && tokens_after == 0 && is_empty_line(peek_line(), has_spaces))
      return 0;
    open_line(has_spaces);
    if (has_spaces) return std::max<Int>(std::ssize(line_) - (at_line_start_ ? 0 : 1), 0);
    Int tokens = 0;
    Int first_length = 0;
    for (std::size_t at = 0; at < line_.size(); ++at) {
      if (base::is_space(line_[at])) continue;
      if (at == 0 || base::is_space(line_[at - 1])) ++tokens;
      if (tokens == 1) ++first_length;
    }
    if (tokens <= tokens_after) return 0;
    return array.is_letter() ? first_length : tokens - tokens_after;
  }

  std::string_view letters(const Field& field, std::size_t index, Int count) {
    const auto fits = [&](std::string_view text) { return std::ssize(text) == count; };
    const std::string_view found =
        model_.of(field).has_spaces ? rest_of_line(field, index, fits) : token_for(field, index);
    if (fits(found)) return found;
    fail(field.name, fmt::format("expected {} for {}, found {}",
                                 base::plural(static_cast<std::size_t>(count), "character"),
                                 field.name, found.size()));
  }

  Int number(const Field& field, std::size_t index) {
    Int value = 0;
    if (field.decimals() == 0 && open_line() && (at_line_start_ || line_.starts_with(' '))) {
      const char* next = line_.data() + (at_line_start_ ? 0 : 1);
      const char* const end = line_.data() + line_.size();
      if (read_plain_integer(next, end, value)) {
        line_ = {next, end};
        at_line_start_ = false;
        return value;
      }
    }
    return unusual_number(field, index, token_for(field, index));
  }

  // Reads on for as long as the tokens are plain, up to `count` in all.
  void plain_integers(std::vector<Int>& numbers, std::size_t count) {
    const char* const end = line_.data() + line_.size();
    const char* done = line_.data();
    for (Int value = 0; numbers.size() < count && done != end && *done == ' ';) {
      const char* next = done + 1;
      if (!read_plain_integer(next, end, value)) break;
      numbers.push_back(value);
      done = next;
    }
    line_ = {done, end};
  }

  [[gnu::noinline]] Int unusual_number(const Field& field, std::size_t index,
                                       std::string_view found) {
    const std::string scaled = field.decimals() > 0 ? without_point(field, index, found) : "";
    const std::string_view digits = field.decimals() > 0 ? scaled : found;
    Int value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (end != digits.data() + digits.size())
      refuse(field, index, found, field.decimals() > 0 ? "is not a number" : "is not an integer");
    if (error != std::errc()) refuse(field, index, found, "is outside " + field.numbers().text());
    const std::size_t sign = found[0] == '-' ? 1 : 0;
    const bool padded = found[sign] == '0' && found.size() > sign + 1 && found[sign + 1] != '.';
    if (padded || (sign == 1 && value == 0))
      note(line_number_, "a number with a leading zero or a needless sign");
    return value;
  }

  std::string without_point(const Field& field, std::size_t index, std::string_view found) {
    const std::size_t point = std::min(found.find('.'), found.size());
    std::string fraction(found.substr(std::min(point + 1, found.size())));
    if (point == 0 || !base::is_digit(found[point - 1]) ||
        !std::ranges::all_of(fraction, base::is_digit)) {
      refuse(field, index, found, "is not a number");
    }
    // An answer may be given to any precision.
    if (reading_.root == kInputBlock) {
      if (std::ssize(fraction) > field.decimals())
        refuse(field, index, found,
               fmt::format("has more than {}",
                           base::plural(static_cast<std::size_t>(field.decimals()), "decimal")));
      if (std::ssize(fraction) < field.decimals())
        note(line_number_, "a real with too few decimals");
    }
    fraction.resize(static_cast<std::size_t>(field.decimals()), '0');
    return std::string(found.substr(0, point)) + fraction;
  }

  [[nodiscard]] std::string name_of(const Field& field, std::size_t index) const {
    return element_name(state_, field, index);
  }

  [[noreturn]] void refuse(const Field& field, std::size_t index, std::string_view found,
                           std::string_view complaint) const {
    const std::string name = name_of(field, index);
    fail(name, fmt::format("{} = '{}' {}", name, base::abbreviate(found, 30), complaint));
  }

  [[noreturn]] void expected(const std::string& what, std::string_view found,
                             const std::string& variable = "") const {
    if (!open_)
      throw Fault{line_number_ + 1, variable, fmt::format("expected {}, but the text ends", what)};
    fail(variable, found.empty()
                       ? fmt::format("expected {}, but the line ends", what)
                       : fmt::format("expected {}, found '{}'", what, base::abbreviate(found, 30)));
  }

  [[noreturn]] void fail(const std::string& variable, const std::string& message) const {
    throw Fault{line_number_, variable, message};
  }

  std::string_view rest_;          // After the current line.
  const std::string_view blanks_;  // What is no row. A space can be one where a field may hold it.
  std::string_view line_;          // What is left of the current line.
  std::size_t line_number_ = 0;
  bool open_ = false;
  bool at_line_start_ = true;
  std::vector<std::size_t> grid_lines_;
};

}  // namespace

Validation read_tokens(State& state, const Reading& reading) {
  return TokenReader(state, reading).run();
}

}  // namespace judge::spec
