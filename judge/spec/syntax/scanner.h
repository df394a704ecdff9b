// Reads the words and signs of a spec. What a character means depends on where it stands, so the
// parser asks for each token by kind.
#pragma once

#include <string>
#include <string_view>

#include "judge/spec/syntax/syntax.h"

namespace judge::spec {

struct Numeral {
  Wide digits = 0;  // The value, times ten for each decimal.
  int decimals = 0;
};

class Scanner {
 public:
  explicit Scanner(const Syntax& syntax) : syntax_(syntax), text_(syntax.text) {}

  // These skip spaces and comments first, but not line breaks. The end reads as '\0'.
  Offset here();
  char peek();
  bool at_end() { return here() == text_.size(); }
  bool at_part_end();
  bool accept(std::string_view sign);
  void expect(std::string_view sign, std::string_view purpose);
  std::string_view peek_name();  // Empty if there is none.
  char after_name();
  bool accept_name(std::string_view name);
  std::string name(std::string_view what);
  Numeral numeral();
  std::string quoted();

  // Inside a class or pattern, every character counts.
  [[nodiscard]] Offset position() const { return position_; }
  [[nodiscard]] char peek_raw(std::size_t ahead = 0) const;
  char take_raw() { return text_[position_++]; }
  void rewind(Offset position) { position_ = position; }

  // The text from `start` to the end of the last token.
  [[nodiscard]] std::string since(Offset start) const;

  [[noreturn]] void fail(Offset at, const std::string& message) const { syntax_.fail(at, message); }
  [[noreturn]] void expected(std::string_view what);

 private:
  void advance(std::size_t length) { token_end_ = position_ += length; }

  const Syntax& syntax_;
  std::string_view text_;
  Offset position_ = 0;
  Offset token_end_ = 0;
};

// Each reads from its opening sign. A class keeps the order in which it is written.
[[nodiscard]] std::string parse_class(Scanner& scanner);
[[nodiscard]] Pattern parse_pattern(Scanner& scanner);
// Reads from the word `class`, or what follows the word `call`.
void parse_call(Scanner& scanner, Syntax& syntax);

}  // namespace judge::spec
