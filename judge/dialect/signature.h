// A call as a language writes it, the way LeetCode or Programmers would.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/call.h"

namespace judge::dialect {

struct Dialect;

// One thing that a harness calls.
struct Routine {
  enum class Role : std::uint8_t { kFunction, kConstructor, kMethod };

  Role role = Role::kFunction;
  std::string name;
  std::string class_name;  // Empty for a function.
  std::vector<spec::Parameter> parameters;
  std::optional<spec::Type> result;     // What it returns, if that is judged.
  std::optional<std::size_t> in_place;  // The parameter that is judged after the call.

  [[nodiscard]] bool is_constructor() const { return role == Role::kConstructor; }
};

// The function alone, or a class's constructor and then its methods.
[[nodiscard]] std::vector<Routine> routines_of(const spec::Call& call);

[[nodiscard]] inline bool is_programmers(const Routine& routine) {
  return routine.role == Routine::Role::kFunction && routine.name == "solution";
}

// The parts of the line that declares a function, and of the starter around it.
struct Signature {
  struct Parameter {
    std::string name;
    std::string type;  // May be empty.
  };

  std::string name;
  std::vector<Parameter> parameters;
  std::string result;
  std::string_view form;   // As in Notation::declaration.
  std::string_view frame;  // As in Notation::starter.
  std::string preface;     // What stands ahead of the frame.

  void replace_in_types(std::string_view from, std::string_view to);
};

// In these texts `$` stands for the class's name, and `%` for the same with a small first letter.
struct ClassNotation {
  std::string_view starter = "class $ {\n@}\n";      // `@` stands for the members.
  std::string_view member = "    @ {\n\n    }\n";    // `@` stands for the declaration.
  std::string_view constructor = "public {0}({1})";  // As in Notation::declaration.
  std::string_view constructor_name = "$";
  std::string_view method;  // Empty if it is declared as a function is.
};

struct Notation {
  std::array<std::string_view, 8> elements;  // In the order of spec::Element.
  std::string_view array = "{}[]";
  std::string_view parameter = "{1} {0}";         // From its name and type.
  std::string_view declaration = "{2} {0}({1})";  // From the name, the parameters and the result.
  std::string_view nothing = "void";              // The result of an in-place call.
  std::string_view reserved;  // Keywords that a call might use as a parameter's name.
  std::string_view starter;   // `@` stands for the declaration.
  std::string_view programmers_starter = starter;
  ClassNotation classes;
  std::string_view tree_imports;  // What a starter needs if it has a TreeNode.
  std::string_view list_fields = "val and next";
  std::string_view tree_fields = "val, left and right";
  bool has_uneven_names = false;  // The site's own way to a method's name cannot be foretold.
  void (*restyle)(const Routine& routine, Signature& signature) = nullptr;  // Does the rest.

  [[nodiscard]] std::string type_name(spec::Type type) const;  // Such as "vector<int>".
};

[[nodiscard]] Signature signature_of(const Dialect& dialect, const Routine& routine);

// The line that declares the function, without its body.
[[nodiscard]] std::string declaration(const Dialect& dialect, const Routine& routine);

// The empty function or class that the site would show.
[[nodiscard]] std::string starter(const Dialect& dialect, const spec::Call& call);

[[nodiscard]] bool uses_element(const spec::Call& call, spec::Element element);

[[nodiscard]] std::string capitalised(std::string name);

}  // namespace judge::dialect
