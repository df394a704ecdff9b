#include "judge/dialect/outline.h"

#include <algorithm>
#include <utility>

#include "judge/dialect/dialect.h"

namespace judge::dialect {
namespace {

std::size_t identity_of(const Scope* scope) { return scope ? scope->identity : 0; }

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

}  // namespace

bool Function::has_modifier(std::string_view word) const {
  return std::find(head.begin(), head.end(), word) != head.end();
}

bool Function::is_in(std::string_view scope_name) const {
  return scope && scope->name == scope_name;
}

bool Function::is_beside(const Function& other) const {
  return identity_of(scope) == identity_of(other.scope);
}

std::string_view Outline::name_of(const Function& function) const {
  return (*this)[function.name].text;
}

bool Outline::lacks(std::string_view type) const { return mentions(type) && !types.contains(type); }

const Scope* Outline::add_scope(Scope scope, const Scope* outer) {
  Scope& added = scopes_.emplace_back(std::move(scope));
  added.outer = outer;
  if (outer) added.depth = outer->depth + 1;
  added.identity =
      identities_.try_emplace({identity_of(outer), added.name}, scopes_.size()).first->second;
  return &added;
}

Outline::Outline(const Dialect& its_dialect, std::string_view source, Branching branching)
    : Scan(its_dialect.lexis, source, branching), dialect(its_dialect) {
  for (const Token& token : directives) {
    const std::vector<Token> words = directive_tokens(token);
    if (words.size() > 1 && words[0] == "define") types.insert(words[1].text);
  }
  dialect.grammar.walk(*this);
}

// The name is the last word outside brackets, if a type precedes it.
std::vector<Token> type_around_name(std::vector<Token> parameter) {
  std::optional<std::size_t> name;
  bool seen_type = false;
  int depth = 0;
  for (std::size_t i = 0; i < parameter.size(); ++i) {
    if (parameter[i].is_any("< [")) ++depth;
    if (parameter[i].is_any("> ]")) --depth;
    if (depth != 0 || !parameter[i].is_word() || parameter[i].is_any("const final struct"))
      continue;
    if (seen_type && !parameter[i - 1].is_any(":: .")) name = i;
    seen_type = true;
  }
  if (name) parameter.erase(parameter.begin() + static_cast<std::ptrdiff_t>(*name));
  return parameter;
}

std::vector<Token> type_after_colon(std::vector<Token> parameter) {
  const auto colon = std::find(parameter.begin(), parameter.end(), ":");
  if (parameter[0] != "vararg" && colon != parameter.end())
    parameter.erase(parameter.begin(), colon + 1);
  return parameter;
}

void read_parameters(const Outline& source, std::size_t open, Function& function) {
  const std::size_t close = std::max(source.end_of(open), open + 1);
  const Grammar& grammar = source.dialect.grammar;
  std::vector<DeclaredParameter>& parameters = function.parameters.emplace();
  for (const Piece& piece :
       split_at_commas(Tokens(source.tokens).subspan(open + 1, close - open - 1))) {
    const std::vector<Token>& tokens = piece.tokens;
    if (tokens.back() == grammar.self) {
      function.takes_self = true;
    } else if (tokens[0].is_any(grammar.rest)) {
      // Whatever follows it is passed by keyword.
      if (tokens.size() > 1 && tokens[1] != "*") parameters.push_back({.variadic = true});
      break;
    } else {
      parameters.push_back({.optional = piece.has_default});
      if (grammar.parameter_type) parameters.back().type = grammar.parameter_type(tokens);
    }
  }
}

}  // namespace judge::dialect
