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

#include "judge/dialect/tokens.h"

namespace judge::dialect {

struct Scope {
  std::string name;       // May be dotted or empty, for a namespace.
  bool is_class = true;   // Else a namespace or a module.
  std::size_t open = 0;   // The index of the token that opens its body.
  bool inherits = false;  // It may have members that are not written in its body.
  // Set by Outline::add_scope().
  const Scope* outer = nullptr;
  int depth = 1;
  std::size_t identity = 0;  // Shared by scopes of one full name, as when a namespace is reopened.
};

struct DeclaredParameter {
  std::vector<Token> type;  // Empty if none is written, as for the `a` of `a, b int`.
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
  bool has_block = false;  // Its body is in braces, and not after `=`.

  [[nodiscard]] bool has_modifier(std::string_view word) const;
  [[nodiscard]] bool is_in(std::string_view scope_name) const;
  [[nodiscard]] bool is_beside(const Function& other) const;  // In a scope of the same full name.
};

struct Dialect;
struct Outline;

// Fills in an outline from its tokens, if the language's blocks are in braces.
void walk_braces(Outline& source);

// Sets the function's parameters from the list whose bracket is at `open`.
void read_parameters(const Outline& source, std::size_t open, Function& function);

// The type of a parameter that is written as `int a[]`, or as `a: Int`.
[[nodiscard]] std::vector<Token> type_around_name(std::vector<Token> parameter);
[[nodiscard]] std::vector<Token> type_after_colon(std::vector<Token> parameter);

// How a language declares things. Each string is a list of keywords.
struct Grammar {
  void (*walk)(Outline& source) = walk_braces;
  std::string_view classes;
  std::string_view namespaces;
  std::string_view function;   // Empty where a function starts with its type.
  std::string_view variables;  // Those that may follow a class without a body.
  std::string_view self;       // The parameter that makes a function a method.
  std::string_view rest;       // What marks a parameter that takes any number of arguments.
  std::string_view wide_int;   // A name that has 64 bits here and 32 elsewhere.
  // Null where types are not written, or bind nobody.
  std::vector<Token> (*parameter_type)(std::vector<Token> parameter) = type_around_name;
  // Whether a value that starts so may be a function. Null if variables hold none.
  bool (*starts_function)(const Token& value) = nullptr;
  bool has_packages = false;
  bool has_namespace_lines = false;  // `namespace A;` holds the rest of the file.
  // It has prototypes, `struct A` may be a mere use, built-in types are in lower case, an array
  // of characters is also a string, and an int is also a truth value.
  bool is_like_c = false;
  bool passes_sizes = false;  // Each dimension of an array is followed by a parameter for its size.
  bool passes_object = false;  // A method is a free function whose first parameter is the object.
  bool has_factories = false;  // An ordinary function makes a class's objects.
  bool is_untyped = false;     // A function takes any number of arguments and declares no result.
  bool redefines = false;      // A second definition takes the place of the first.
};

// It is not copied, since its functions point into it.
struct Outline : Scan {
  // Never fails: a broken source gives as much as can be made out, in linear time and space.
  Outline(const Dialect& its_dialect, std::string_view source,
          Branching branching = Branching::kLikely);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  const Dialect& dialect;
  std::string package;
  std::size_t after_package = 0;     // The index of the first token after that line.
  std::set<std::string_view> types;  // The names of the types it defines, and of its macros.
  std::vector<Function> functions;
  std::set<std::string_view> globals;  // Its names at the top level, other than functions.

  [[nodiscard]] std::string_view name_of(const Function& function) const;
  // True if it uses the type and leaves it for the site to define.
  [[nodiscard]] bool lacks(std::string_view type) const;
  [[nodiscard]] const std::deque<Scope>& scopes() const { return scopes_; }
  const Scope* add_scope(Scope scope, const Scope* outer);

 private:
  std::deque<Scope> scopes_;
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> identities_;
};

}  // namespace judge::dialect
