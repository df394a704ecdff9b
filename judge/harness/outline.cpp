#include "judge/harness/outline.h"

#include <algorithm>

#include "judge/harness/parameters.h"
#include "judge/harness/walk_braces.h"

namespace judge::harness {
namespace {

// Walks Python by its indentation. The body of an `if` or a `try` belongs to the scope around it.
void walk_python(Outline& source) {
  std::vector<Scope> scopes;
  std::optional<std::size_t> function_column;
  for (std::size_t i = 0; i < source.tokens.size(); ++i) {
    const Token& token = source.tokens[i];
    if (token.is_any("( [ {")) i = closing_bracket(source.tokens, i);
    if (!token.starts_line || (function_column && token.column > *function_column)) continue;
    function_column.reset();
    while (!scopes.empty() && source.at(scopes.back().open).column >= token.column) {
      scopes.pop_back();
    }
    if (token == "class" && scopes.size() < kMaxScopeDepth) {
      source.types.insert(source.at(i + 1).text);
      scopes.push_back({.name = std::string(source.at(i + 1).text), .open = i});
    } else if (token == "def" && source.at(i + 2) == "(") {
      function_column = token.column;
      Function& function = source.functions.emplace_back(Function{.name = i + 1, .scopes = scopes});
      read_parameters(source, i + 2, function);
      function.takes_self = !scopes.empty() && source.at(i - 1) != "staticmethod";
      std::vector<DeclaredParameter>& parameters = *function.parameters;
      if (function.takes_self && !parameters.empty() && !parameters[0].variadic) {
        parameters.erase(parameters.begin());
      }
    } else if (token.is_word() && source.at(i + 1) == "=") {
      source.functions.push_back({.name = i, .scopes = scopes});
    }
  }
}

}  // namespace

bool Function::has_modifier(std::string_view word) const {
  return std::find(head.begin(), head.end(), word) != head.end();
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

Outline outline(Dialect dialect, std::string_view source) {
  Outline result{.dialect = dialect};
  for (const Token& token : tokenize(dialect, source)) {
    (token.kind == Token::Kind::kDirective ? result.directives : result.tokens).push_back(token);
  }
  for (const Token& directive : result.directives) {
    const std::vector<Token> words = directive_tokens(directive);
    if (words.size() > 1 && words[0] == "define") result.types.insert(words[1].text);
  }
  if (dialect == Dialect::kPython) {
    walk_python(result);
  } else {
    walk_braces(result);
  }
  return result;
}

}  // namespace judge::harness
