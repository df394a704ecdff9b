// Splits a source into tokens, so that comments and strings are never taken for code.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge::dialect {

struct Token {
  enum class Kind : std::uint8_t { kWord, kLiteral, kSymbol, kDirective };

  Kind kind = Kind::kSymbol;
  std::string_view text;  // A view of the source. A directive is its whole line.
  bool starts_line = false;
  std::size_t column = 0;  // In bytes from 0, if it starts its line.

  [[nodiscard]] bool is_word() const { return kind == Kind::kWord; }
  // True if its text is one of `words`, which are separated by spaces.
  [[nodiscard]] bool is_any(std::string_view words) const;
  bool operator==(std::string_view other) const { return text == other; }
};

using Tokens = std::span<const Token>;

// One kind of quoted text.
struct Quote {
  std::string_view opener;
  std::string_view closer = opener;
  bool escapes = true;
  bool multiline = false;
  std::string_view hole;     // What opens code inside it, up to a matching brace.
  std::string_view doubled;  // Such as `""`, where that stands for one quote.
  Token::Kind kind = Token::Kind::kLiteral;
};

struct Lexis {
  std::string_view line_comment = "//";  // With that one come `/*` and `*/`.
  bool nests_comments = false;
  bool has_directives = false;
  bool has_preprocessor = false;  // A backslash continues a comment or a directive.
  bool quotes_in_numbers = false;
  std::pair<std::string_view, double> version_macro;
  std::vector<Quote> quotes;  // Tried in order, before the usual "..." and '...'.
  // The token that starts `rest`, if it is one that no Quote describes; else one with no text.
  Token (*irregular_token)(std::string_view before, std::string_view rest,
                           const Token& previous) = nullptr;
};

// Which branches of `#if` are kept.
enum class Branching : std::uint8_t {
  kLikely,    // Those that a judge's compiler would take, with no flags.
  kPossible,  // All but those that no flag or header could turn on, such as `#if 0`.
};

// A source's tokens, which are views of its text.
struct Scan {
  // Accepts any bytes, in linear time. Comments are dropped.
  Scan(const Lexis& lexis, std::string_view text, Branching branching = Branching::kLikely);

  std::vector<Token> tokens;  // Without the directives.
  std::vector<Token> directives;

  [[nodiscard]] std::size_t size() const { return tokens.size(); }
  // Past either end, an empty token that starts a line.
  [[nodiscard]] const Token& operator[](std::size_t index) const;
  [[nodiscard]] std::string text(std::size_t index) const;
  // The bracket that closes the token at `index`, or `index` if that opens none.
  [[nodiscard]] std::size_t end_of(std::size_t index) const;
  // What a string literal has between its quotes; "" for any other token.
  [[nodiscard]] std::string string_at(std::size_t index) const;
  [[nodiscard]] bool mentions(std::string_view words) const;  // Any of them.
};

[[nodiscard]] bool is_word_byte(char c);

// The literal that starts `rest` and ends at the first `closer` after `from` bytes.
[[nodiscard]] Token literal_until(std::string_view rest, std::size_t from, std::string_view closer);

// The index of the bracket that closes the one at `open`, or the last index if none does.
[[nodiscard]] std::size_t closing_bracket(Tokens tokens, std::size_t open);

// The words of a directive: "include", "vector" for `#include <vector>`.
[[nodiscard]] std::vector<Token> directive_tokens(const Token& directive);

}  // namespace judge::dialect
