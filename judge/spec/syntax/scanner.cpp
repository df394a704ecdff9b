#include "judge/spec/syntax/scanner.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"

namespace judge::spec {
namespace {

bool starts_name(char c) {
  return c == '_' || (base::to_lower(c) >= 'a' && base::to_lower(c) <= 'z');
}

}  // namespace

char Scanner::peek_raw(std::size_t ahead) const {
  return position_ + ahead < text_.size() ? text_[position_ + ahead] : '\0';
}

Offset Scanner::here() {
  while (base::is_space(peek_raw()) && peek_raw() != '\n') ++position_;
  if (peek_raw() == '#') position_ = std::min(text_.find('\n', position_), text_.size());
  return position_;
}

char Scanner::peek() {
  here();
  return peek_raw();
}

bool Scanner::at_part_end() { return at_end() || peek() == '\n' || peek() == ';' || peek() == '}'; }

bool Scanner::accept(std::string_view sign) {
  if (!text_.substr(here()).starts_with(sign)) return false;
  advance(sign.size());
  return true;
}

void Scanner::expect(std::string_view sign, std::string_view purpose) {
  if (!accept(sign)) expected(fmt::format("'{}' {}", sign, purpose));
}

std::string_view Scanner::peek_name() {
  if (!starts_name(peek())) return {};
  std::size_t length = 1;
  while (starts_name(peek_raw(length)) || base::is_digit(peek_raw(length))) ++length;
  return text_.substr(position_, length);
}

char Scanner::after_name() {
  const Offset start = here();
  position_ += peek_name().size();
  const char next = peek();
  position_ = start;
  return next;
}

bool Scanner::accept_name(std::string_view name) {
  // Keywords are not reserved: `output: 1..9` declares a value.
  if (peek_name() != name || after_name() == ':' || after_name() == '[') return false;
  advance(name.size());
  return true;
}

std::string Scanner::name(std::string_view what) {
  const std::string_view found = peek_name();
  if (found.empty()) expected(what);
  advance(found.size());
  return std::string(found);
}

Numeral Scanner::numeral() {
  const Offset start = here();
  Numeral number;
  const auto append = [&](int digit) {
    number.digits = number.digits * 10 + digit;
    // One more than the largest value, since a minus sign may stand before it.
    if (number.digits > Wide{kAnyInt.high} + 1) fail(start, "this number overflows 64 bits");
  };
  while (base::is_digit(peek_raw())) append(take_raw() - '0');
  if (peek_raw() == '.' && base::is_digit(peek_raw(1))) {
    for (take_raw(); base::is_digit(peek_raw()); ++number.decimals) append(take_raw() - '0');
  }
  if (base::to_lower(peek_raw()) == 'e' && base::is_digit(peek_raw(1))) {
    int exponent = 0;
    for (take_raw(); base::is_digit(peek_raw());) {
      exponent = std::min(99, exponent * 10 + (take_raw() - '0'));
    }
    for (; exponent > 0 && number.decimals > 0; --exponent) --number.decimals;
    for (; exponent > 0; --exponent) append(0);
  }
  if (number.decimals > 18) fail(start, "a real may have at most 18 decimals");
  if (starts_name(peek_raw())) fail(start, "this is not a number; write 200000, 2e5, 0.001 or 2*n");
  advance(0);
  return number;
}

std::string Scanner::quoted() {
  const Offset start = here();
  const char quote = take_raw();
  std::string contents;
  while (peek_raw() != quote) {
    if (peek_raw() == '\\') take_raw();
    if (peek_raw() == '\n' || peek_raw() == '\0') fail(start, "this quote is never closed");
    contents += take_raw();
  }
  advance(1);
  return contents;
}

std::string Scanner::since(Offset start) const {
  return std::string(text_.substr(start, token_end_ - start));
}

void Scanner::expected(std::string_view what) {
  std::string_view found = peek_name();
  if (found.empty()) {
    found = text_.substr(position_, text_.find_first_of(" \t\n", position_) - position_);
  }
  fail(position_, found.empty()
                      ? fmt::format("expected {}, but the line ends", what)
                      : fmt::format("expected {}, found '{}'", what, base::abbreviate(found, 20)));
}

}  // namespace judge::spec
