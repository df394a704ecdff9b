#include "judge/harness/parameters.h"

#include <algorithm>
#include <vector>

namespace judge::harness {
namespace {

struct Piece {
  std::vector<Token> tokens;  // Up to its default.
  bool has_default = false;
};

std::vector<Piece> split_at_commas(Tokens list) {
  std::vector<Piece> pieces(1);
  int depth = 0;
  for (std::size_t i = 0; i < list.size(); ++i) {
    Piece& piece = pieces.back();
    if (depth == 0 && list[i] == ",") {
      pieces.emplace_back();
      continue;
    }
    if (depth == 0 && list[i] == "=") piece.has_default = true;
    // In a default, `<` compares or shifts unless it follows a name.
    const bool opens_angle = list[i] == "<" && i > 0 && list[i - 1].is_word();
    if (list[i].is_any("( [ {") || opens_angle) ++depth;
    if (list[i].is_any(") ] } >") && depth > 0) --depth;
    if (!piece.has_default) piece.tokens.push_back(list[i]);
  }
  std::erase_if(pieces, [](const Piece& piece) {
    return piece.tokens.empty() || (piece.tokens.size() == 1 && piece.tokens[0].is_any("void /"));
  });
  return pieces;
}

// `const int a[]` without `a`. The name is the last word outside brackets, if a type precedes it.
std::vector<Token> without_name(std::vector<Token> tokens) {
  std::optional<std::size_t> name;
  bool seen_type = false;
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_any("< [")) ++depth;
    if (tokens[i].is_any("> ]")) --depth;
    if (depth != 0 || !tokens[i].is_word() || tokens[i].is_any("const final struct")) continue;
    if (seen_type && !tokens[i - 1].is_any(":: .")) name = i;
    seen_type = true;
  }
  if (name) tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(*name));
  return tokens;
}

std::vector<Token> type_in(Dialect dialect, const std::vector<Token>& tokens) {
  switch (dialect) {
    case Dialect::kPython:  // Hints bind nobody.
    case Dialect::kJavascript:
      return {};
    case Dialect::kGo:
      return {tokens.begin() + 1, tokens.end()};
    case Dialect::kKotlin:
    case Dialect::kRust: {
      const auto colon = std::find(tokens.begin(), tokens.end(), ":");
      if (tokens[0] == "vararg" || colon == tokens.end()) return {};
      return {colon + 1, tokens.end()};
    }
    default:
      return without_name(tokens);
  }
}

}  // namespace

void read_parameters(const Outline& source, std::size_t open, Function& function) {
  const std::size_t close = std::max(closing_bracket(source.tokens, open), open + 1);
  const Dialect dialect = source.dialect;
  const bool scripted = dialect == Dialect::kPython || dialect == Dialect::kJavascript;
  std::vector<DeclaredParameter>& parameters = function.parameters.emplace();
  for (const Piece& piece :
       split_at_commas(Tokens(source.tokens).subspan(open + 1, close - open - 1))) {
    const std::vector<Token>& tokens = piece.tokens;
    if (dialect == Dialect::kRust && tokens.back() == "self") {
      function.takes_self = true;
    } else if (scripted && tokens[0].is_any("* ...")) {
      // Whatever follows a star in Python is passed by keyword.
      if (tokens.size() > 1 && tokens[1] != "*") parameters.push_back({.variadic = true});
      break;
    } else {
      parameters.push_back({.type = type_in(dialect, tokens), .optional = piece.has_default});
    }
  }
}

}  // namespace judge::harness
