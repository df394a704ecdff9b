#include "judge/dialect/typescript/annotations.h"

#include <algorithm>

namespace judge::dialect {
namespace {

// What may be a comparison, and no type, is not searched to the end of the file.
constexpr std::size_t kMaxTypeTokens = 200;

// The index after the bracket of any shape that closes the one at `open`; 0 if none is near.
std::size_t after_type_brackets(const Scan& source, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < std::min(open + kMaxTypeTokens, source.size()); ++i) {
    if (source[i].is_any("< ( [ {")) ++depth;
    if (source[i].is_any("> ) ] }") && --depth == 0) return i + 1;
  }
  return 0;
}

// The index after the type that starts at `first`; 0 if none does.
std::size_t after_type(const Scan& source, std::size_t first) {
  bool is_whole = false;
  for (std::size_t i = first; i >= first && i < first + kMaxTypeTokens;) {
    const Token& token = source[i];
    if (token.is_any("| & . - => is keyof typeof readonly asserts new")) {
      is_whole = false;
      ++i;
    } else if (token.is_any(is_whole ? "< [" : "< [ ( {")) {
      is_whole = is_whole || token != "<";
      i = after_type_brackets(source, i);
    } else if (is_whole || token.kind == Token::Kind::kSymbol) {
      return is_whole ? i : 0;
    } else {
      is_whole = true;
      ++i;
    }
  }
  return 0;
}

// The index after the annotation that starts at `at`, or `at` if none does.
std::size_t after_annotation(const Scan& source, std::size_t at) {
  const Token& before = source[at - 1];
  if (source[at] == ":") {
    const std::size_t end = after_type(source, at + 1);
    if (end > 0 && source[end] == (before == ")" ? "{" : "=")) return end;
  } else if (source[at] == "<" && (before.is_word() || before == "=")) {
    const std::size_t end = after_type_brackets(source, at);
    if (end > 0 && source[end - 1] == ">" && source[end].is_any("( { extends implements"))
      return end;
  } else if (source[at] == "export") {
    // JavaScript's harness deletes the keyword, without which these would be no statements.
    const Token& next = source[at + 1];
    const bool passes_on = next == "{" && source[after_type_brackets(source, at + 1)] == "from";
    if (passes_on || next.is_any("type = *")) return at + 1;
  }
  return at;
}

}  // namespace

std::vector<Token> without_annotations(const Scan& source) {
  std::vector<Token> kept;
  bool opens_class = false;
  for (std::size_t at = 0; at < source.size();) {
    if (const std::size_t end = after_annotation(source, at); end > at) {
      at = end;
      continue;
    }
    const bool enters = opens_class && source[at] == "{";
    if (source[at].is_any("class { ;")) opens_class = source[at] == "class";
    for (const std::size_t last = enters ? at : source.end_of(at); at <= last; ++at) {
      kept.push_back(source[at]);
    }
  }
  return kept;
}

}  // namespace judge::dialect
