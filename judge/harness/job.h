// What the generator of each dialect is given, and the tools they share.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/embedded.h"
#include "judge/harness/harness.h"
#include "judge/harness/outline.h"

namespace judge::harness {

struct Job {
  const spec::Call& call;
  const File& solution;
  const Outline& source;
  const Function& function;

  [[nodiscard]] std::string_view name() const { return source.name_of(function); }
  [[nodiscard]] bool is_method() const;
  [[nodiscard]] std::vector<Scope> scopes() const;  // The function's, outermost first.
  // The function's namespaces and classes. A class is followed by `after_class`.
  [[nodiscard]] std::string owner(std::string_view after_namespace,
                                  std::string_view after_class) const;
  // "i1 s0": for each parameter, the letter of its element (ildbcsLT) and its dimensions.
  [[nodiscard]] std::string type_codes() const;
  // The index of the argument that is judged, or -1 for the returned value.
  [[nodiscard]] int judged() const;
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
void enclose_in_class(const Job& job, std::string_view import_keywords, Edits& edits);

[[nodiscard]] std::span<const base::EmbeddedFile> runtime_files();
// A file of the folder runtime/.
[[nodiscard]] File runtime_file(std::string_view name);

// Adds the runtime file NAME.EXTENSION for each of `names` that the solution lacks.
void supply_files(const Job& job, std::string_view names, std::string_view extension,
                  Wrapped& wrapped);

void compile_all(Wrapped& wrapped);

// A string literal that all nine languages read alike, for text without `$` in Kotlin.
[[nodiscard]] std::string literal(std::string_view text);

// "judge_0, judge_1": a name for each argument.
[[nodiscard]] std::string argument_names(const spec::Call& call);

Wrapped wrap_c(const Job& job);
Wrapped wrap_cpp(const Job& job);
Wrapped wrap_java(const Job& job);
Wrapped wrap_kotlin(const Job& job);
Wrapped wrap_csharp(const Job& job);
Wrapped wrap_python(const Job& job);
Wrapped wrap_javascript(const Job& job);
Wrapped wrap_go(const Job& job);
Wrapped wrap_rust(const Job& job);

}  // namespace judge::harness
