// The source that reads lines of tokens.
#include <algorithm>
#include <charconv>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/spec/reader.h"
#include "judge/spec/writer.h"

namespace judge::spec {
namespace {

class TokenReader : public Reader {
 public:
  TokenReader(State& state, const Reading& reading)
      : Reader(state, reading), rest_(base::without_bom(reading.text)) {}

  Int scalar(const Field& field, Range range) override {
    if (field.unwritten) return range.high;
    if (field.kind == Kind::kNumber) return number(field, 0);
    return letter(field, 0, letters(field, 0, 1)[0], line_number_);
  }

  void array(const Field& field, Value& value) override {
    grid_lines_.clear();
    if (field.kind == Kind::kWord && field.pattern.shortest == 0 &&
        (open_ ? is_blank(line_) : is_blank(peek_line()))) {
      value.words.emplace_back();
      return;
    }
    std::size_t index = 0;
    for (Int row = 0; row < value.rows; ++row) {
      if (row > 0) close_line(&field);
      if (field.kind == Kind::kCharacter && value.columns > 0) {
        for (const char c : letters(field, index, value.columns))
          value.numbers.push_back(letter(field, index++, c, line_number_));
      }
      for (Int column = 0; column < value.columns && field.kind != Kind::kCharacter;
           ++column, ++index) {
        if (field.kind == Kind::kNumber) value.numbers.push_back(number(field, index));
        if (field.kind == Kind::kWord) value.words.emplace_back(token_for(field, index));
      }
      if (field.dimensions.size() == 2 && value.columns > 0) grid_lines_.push_back(line_number_);
    }
  }

  std::size_t form(const Part& line) override {
    open_line();
    const std::string_view text = base::trim(line_);
    const std::string_view first = text.substr(0, text.find_first_of(" \t"));
    std::vector<std::string> openings;
    for (const Form& form : line.forms) {
      const std::string& opening = form.items[0].literal;
      if (opening == first || opening.empty())
        return static_cast<std::size_t>(&form - line.forms.data());
    }
    for (const Form& form : line.forms) openings.push_back("'" + form.items[0].literal + "'");
    expected(base::join(openings, " or "), first);
  }

  void literal(const std::string& word) override {
    const std::string_view found = token();
    if (found != word) expected("'" + word + "'", found);
  }

  void end_line(const Form& form) override {
    const Id last = form.items.back().field;
    if (last == kNone || state_.values[last].rows > 0)
      close_line(last == kNone ? nullptr : &syntax_.fields[last]);
  }

  bool begin_row(const Block& body) override {
    if (body.end == Block::End::kCounted) return true;
    return !is_blank(rest_) && (body.end == Block::End::kEof || !at_terminator(body));
  }

  void end_repeat(const Block& body) override {
    if (body.end == Block::End::kCounted) return;
    if (begin_row(body)) {
      open_line();
      fail("",
           fmt::format("there are more than {} rows", state_.values[body.count_field].range.high));
    }
    if (body.end == Block::End::kEof) return;
    for (const std::string& word : base::split_words(body.terminator)) literal(word);
    close_line(nullptr);
  }

 private:
  static bool is_blank(std::string_view text) { return std::ranges::all_of(text, base::is_space); }

  void start() override {}

  void finish() override {
    if (open_line()) {
      fail("", fmt::format("the spec ends here, but '{}' follows",
                           base::abbreviate(base::trim(line_), 30)));
    }
  }

  [[nodiscard]] std::size_t line_of(const Violation& violation) const override {
    return violation.grid_row >= 0 ? grid_lines_.at(static_cast<std::size_t>(violation.grid_row))
                                   : std::max<std::size_t>(line_number_, 1);
  }

  [[nodiscard]] std::string_view peek_line() const { return rest_.substr(0, rest_.find('\n')); }

  [[nodiscard]] bool at_terminator(const Block& body) const {
    const std::string_view ahead = rest_.substr(rest_.find_first_not_of(" \t\n\v\f\r"));
    return ahead[0] == body.terminator[0] &&
           base::join(base::split_words(ahead.substr(0, ahead.find('\n'))), " ") == body.terminator;
  }

  void take_line() {
    line_ = peek_line();
    ++line_number_;
    if (line_.size() == rest_.size()) note(line_number_, "no line break at the end");
    rest_.remove_prefix(std::min(rest_.size(), line_.size() + 1));
    if (line_.ends_with('\r')) line_.remove_suffix(1);
  }

  // Moves to the next line that has a token, unless a line is being read.
  bool open_line() {
    while (!open_ && !rest_.empty()) {
      take_line();
      open_ = !is_blank(line_);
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

  std::string_view letters(const Field& field, std::size_t index, Int count) {
    const std::string_view found = token_for(field, index);
    if (std::ssize(found) == count) return found;
    fail(field.name, fmt::format("expected {} for {}, found {}",
                                 base::plural(static_cast<std::size_t>(count), "character"),
                                 field.name, found.size()));
  }

  Int number(const Field& field, std::size_t index) {
    const std::string_view found = token_for(field, index);
    // Nearly every token is a plain integer, too short to overflow.
    const std::string_view digits = found.substr(found[0] == '-' ? 1 : 0);
    if (field.decimals > 0 || digits.empty() || digits.size() > 18 || digits[0] == '0') {
      return unusual_number(field, index, found);
    }
    Int value = 0;
    for (const char c : digits) {
      if (!base::is_digit(c)) return unusual_number(field, index, found);
      value = 10 * value + (c - '0');
    }
    return found[0] == '-' ? -value : value;
  }

  [[gnu::noinline]] Int unusual_number(const Field& field, std::size_t index,
                                       std::string_view found) {
    const std::string scaled = field.decimals > 0 ? without_point(field, index, found) : "";
    const std::string_view digits = field.decimals > 0 ? scaled : found;
    Int value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (end != digits.data() + digits.size())
      refuse(field, index, found, field.decimals > 0 ? "is not a number" : "is not an integer");
    if (error != std::errc())
      refuse(field, index, found,
             fmt::format("is outside {}..{}", field.low_text, field.high_text));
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
      if (std::ssize(fraction) > field.decimals)
        refuse(field, index, found,
               fmt::format("has more than {}",
                           base::plural(static_cast<std::size_t>(field.decimals), "decimal")));
      if (std::ssize(fraction) < field.decimals) note(line_number_, "a real with too few decimals");
    }
    fraction.resize(static_cast<std::size_t>(field.decimals), '0');
    return std::string(found.substr(0, point)) + fraction;
  }

  [[nodiscard]] std::string name_of(const Field& field, std::size_t index) const {
    return element_name(field, state_.values[field.id], index);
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

  std::string_view rest_;  // After the current line.
  std::string_view line_;  // What is left of it.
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
