#include "judge/harness/outline.h"

#include <algorithm>

#include "judge/harness/parameters.h"
#include "judge/harness/walk_braces.h"

namespace judge::harness {
namespace {

// Walks Python by its indentation. The body of an `if` or a `try` belongs to the scope around it.
void walk_python(Outline& source) {
  const Scope* scope = nullptr;
  std::optional<std::size_t> function_column;
  for (std::size_t i = 0; i < source.tokens.size(); ++i) {
    const Token& token = source.tokens[i];
    if (token.is_any("( [ {")) i = closing_bracket(source.tokens, i);
    if (!token.starts_line || (function_column && token.column > *function_column)) continue;
    function_column.reset();
    while (scope && source.at(scope->open).column >= token.column) scope = scope->outer;
    if (token == "class") {
      source.types.insert(source.at(i + 1).text);
      scope = source.add_scope({.name = std::string(source.at(i + 1).text), .open = i}, scope);
    } else if (token == "def" && source.at(i + 2) == "(") {
      function_column = token.column;
      Function& function = source.functions.emplace_back(Function{.name = i + 1, .scope = scope});
      read_parameters(source, i + 2, function);
      function.takes_self = scope && source.at(i - 1) != "staticmethod";
      std::vector<DeclaredParameter>& parameters = *function.parameters;
      if (function.takes_self && !parameters.empty() && !parameters[0].variadic) {
        parameters.erase(parameters.begin());
      }
    } else if (token.is_word() && source.at(i + 1) == "=") {
      source.functions.push_back({.name = i, .scope = scope});
    }
  }
}

std::size_t identity_of(const Scope* scope) { return scope ? scope->identity : 0; }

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

const Token& Outline::at(std::size_t index) const {
  static const Token kNothing;
  return index < tokens.size() ? tokens[index] : kNothing;
}

std::string_view Outline::name_of(const Function& function) const { return at(function.name).text; }

bool Outline::mentions(std::string_view word) const {
  return std::find(tokens.begin(), tokens.end(), word) != tokens.end();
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

Outline::Outline(Dialect its_dialect, std::string_view source)
    : dialect(its_dialect), tokens(tokenize(dialect, source)) {
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::kDirective) continue;
    directives.push_back(token);
    const std::vector<Token> words = directive_tokens(token);
    if (words.size() > 1 && words[0] == "define") types.insert(words[1].text);
  }
  std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::kDirective; });
  if (dialect == Dialect::kPython) {
    walk_python(*this);
  } else {
    walk_braces(*this);
  }
}

}  // namespace judge::harness
