// What a source declares outside the bodies of its functions.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/harness/tokens.h"

namespace judge::harness {

struct Scope {
  std::string name;      // May be dotted or empty, for a namespace.
  bool is_class = true;  // Else a namespace or a module.
  std::size_t open = 0;  // The index of the token that opens its body.
  // Set by Outline::add_scope().
  const Scope* outer = nullptr;
  int depth = 1;
  std::size_t identity = 0;  // Shared by scopes of one full name, as when a namespace is reopened.
};

struct DeclaredParameter {
  std::vector<Token> type;  // Empty if none is written, as for the `a` of Go's `a, b int`.
  bool optional = false;    // It has a default.
  bool variadic = false;    // It takes any number of arguments.
};

struct Function {
  std::size_t name = 0;          // The index of its token.
  const Scope* scope = nullptr;  // The innermost; null at the top level.
  // Without `self`. Nothing for a variable, which may hold a function.
  std::optional<std::vector<DeclaredParameter>> parameters;
  Tokens head;    // What precedes the name, such as `public static int`.
  Tokens result;  // Its type, perhaps with modifiers. Empty if none is written.
  bool takes_self = false;
  bool has_block = false;  // Kotlin: its body is in braces, and not after `=`.

  [[nodiscard]] bool has_modifier(std::string_view word) const;
  [[nodiscard]] bool is_in(std::string_view scope_name) const;
  [[nodiscard]] bool is_beside(const Function& other) const;  // In a scope of the same full name.
};

// Its tokens are views of the source, which must outlive it. It is not copied, since its functions
// point into it.
struct Outline {
  // Never fails: a broken source gives as much as can be made out, in linear time and space.
  Outline(Dialect its_dialect, std::string_view source);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  Dialect dialect;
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
  const Scope* add_scope(Scope scope, const Scope* outer);

 private:
  std::deque<Scope> scopes_;
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> identities_;
};

}  // namespace judge::harness
