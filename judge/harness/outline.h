// What a source declares outside the bodies of its functions.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/harness/tokens.h"

namespace judge::harness {

struct Scope {
  std::string name;      // May be dotted or empty, for a namespace.
  bool is_class = true;  // Else a namespace or a module.
  std::size_t open = 0;  // The index of the token that opens its body.
};

struct DeclaredParameter {
  std::vector<Token> type;  // Empty if none is written.
  bool optional = false;    // It has a default.
  bool variadic = false;    // It takes any number of arguments.
};

struct Function {
  std::size_t name = 0;       // The index of its token.
  std::vector<Scope> scopes;  // Outermost first.
  // Without `self`. Nothing for a variable, which may hold a function.
  std::optional<std::vector<DeclaredParameter>> parameters;
  std::vector<Token> head;    // What precedes the name, such as `public static int`.
  std::vector<Token> result;  // Its type, perhaps with modifiers. Empty if none is written.
  bool takes_self = false;

  [[nodiscard]] bool has_modifier(std::string_view word) const;
};

// Its tokens are views of the source, which must outlive it.
struct Outline {
  Dialect dialect = Dialect::kC;
  std::vector<Token> tokens;  // Without the directives.
  std::vector<Token> directives;
  std::string package;               // Java, Kotlin and Go.
  std::size_t after_package = 0;     // The index of the first token after that line.
  std::set<std::string_view> types;  // The names of the types it defines, and of its macros.
  std::vector<Function> functions;
  std::set<std::string_view> globals;  // Its names at the top level, other than functions.

  // An empty token past either end.
  [[nodiscard]] const Token& at(std::size_t index) const;
  [[nodiscard]] std::string_view name_of(const Function& function) const;
  [[nodiscard]] bool mentions(std::string_view word) const;
  // True if it uses the type and leaves it for the site to define.
  [[nodiscard]] bool lacks(std::string_view type) const;
};

// Never fails: a broken source gives as much as can be made out.
[[nodiscard]] Outline outline(Dialect dialect, std::string_view source);

}  // namespace judge::harness
