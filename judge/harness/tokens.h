// Splits a source into tokens, so that comments and strings are never taken for code.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "judge/harness/dialect.h"

namespace judge::harness {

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

// Accepts any bytes, in linear time. Comments are dropped, and so are the branches of `#if` that
// a judge's compiler would skip.
[[nodiscard]] std::vector<Token> tokenize(Dialect dialect, std::string_view source);

// The index of the bracket that closes the one at `open`, or the last index if none does.
[[nodiscard]] std::size_t closing_bracket(Tokens tokens, std::size_t open);

// The words of a directive: "include", "vector" for `#include <vector>`.
[[nodiscard]] std::vector<Token> directive_tokens(const Token& directive);

}  // namespace judge::harness
