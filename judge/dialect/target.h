// The function or class that a dialect is to wrap, and the tools for writing its harness.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/dialect/dialect.h"

namespace judge::dialect {

// A routine as the solution has it.
struct Callee : Routine {
  const Function* function = nullptr;  // May be null in a class, unless it has a factory.
  std::string spelling;

  // The name of the harness's variable for an argument.
  [[nodiscard]] std::string variable(std::size_t index) const;
};

// A function is the only method of whatever class holds it, and is called once.
struct Target {
  const spec::Call& call;
  const File& solution;
  const Outline& source;
  const Scope* scope = nullptr;  // The innermost around the callees.
  Callee constructor;            // Blank for a function.
  std::vector<Callee> callees;   // In the order by which wire.h numbers them.

  [[nodiscard]] std::string_view name() const;  // The function's or the class's.
  [[nodiscard]] bool is_method() const { return scope && scope->is_class; }
  [[nodiscard]] std::vector<Scope> scopes() const;  // Outermost first.
  // The callees' namespaces and classes. A class is followed by `after_class`.
  [[nodiscard]] std::string owner(std::string_view after_namespace,
                                  std::string_view after_class) const;
  // The same with a callee's own name, where both are followed by `separator`.
  [[nodiscard]] std::string full_name(const Callee& callee, std::string_view separator) const;
  // A literal such as "i0;get i -1 i0;put - -1 i0 s1", by which a runtime makes the calls. It has
  // the constructor's parameters, and for each callee its name, the letter of its result or `-`,
  // the index of the argument that is judged or -1, and its parameters. A parameter is the letter
  // of its element (ildbcsLT) and its dimensions.
  [[nodiscard]] std::string description() const;
  // "expected: ...", for the mismatches that only a compiler or a harness can see.
  [[nodiscard]] std::string expectation() const;
};

[[nodiscard]] char letter_of(spec::Element element);

// Changes to a solution that leave every line where it was.
class Edits {
 public:
  explicit Edits(const File& solution) : solution_(solution) {}

  // `old` is a view of the solution's text. Edits must not overlap.
  void replace(std::string_view old, std::string text);
  void insert_before(const Token& token, std::string text);
  void insert_after(const Token& token, std::string text);
  void blank(const Token& first, const Token& last);
  void prepend(std::string text);
  // Renames the functions at the top level that are called `name`.
  void rename(const Outline& source, std::string_view name, const std::string& new_name);
  void append_line(std::string_view line);

  [[nodiscard]] File result() const;

 private:
  struct Edit {
    std::size_t offset;
    std::size_t length;
    std::string text;
  };

  const File& solution_;
  std::vector<Edit> edits_;
  std::string tail_;
};

// The index of the first token after the statements that start with one of `keywords`.
[[nodiscard]] std::size_t after_imports(const Outline& source, std::string_view keywords);

// Puts a method that was saved without its class into a class named Solution.
void enclose_in_class(const Target& target, std::string_view import_keywords, Edits& edits);

// A file of any dialect's folder runtime/.
[[nodiscard]] File runtime_file(std::string_view name);

// Adds the runtime file NAME.EXTENSION for each of `names` that the solution lacks.
void supply_files(const Target& target, std::string_view names, std::string_view extension,
                  Wrapped& wrapped);

void compile_all(Wrapped& wrapped);

// A string literal that all languages read alike, for text without `$`.
[[nodiscard]] std::string literal(std::string_view text);

}  // namespace judge::dialect
