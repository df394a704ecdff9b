// The signature of a function-style problem: the `call` or `class` line of a spec.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::spec {

// The kinds of node come last.
enum class Element : std::uint8_t {
  kInt,
  kLong,
  kDouble,
  kBool,
  kChar,
  kString,
  kListNode,
  kTreeNode
};

// Whether one such value is a linked structure, which a case writes as an array.
[[nodiscard]] constexpr bool is_node(Element element) { return element >= Element::kListNode; }

struct Type {
  Element element = Element::kInt;
  int dimensions = 0;  // 0, 1 or 2.

  bool operator==(const Type&) const = default;
};

struct Parameter {
  Type type;
  std::string name;
};

struct Method {
  std::string name;
  std::vector<Parameter> parameters;
  std::optional<Type> result;  // Nothing for void.
};

// One function, or a class whose methods are called in turn. For a class, `name` and `parameters`
// are the constructor's, and only the methods have results.
struct Call {
  enum class Judged : std::uint8_t {
    kWhole,
    kPrefix,     // `-> a[:k]`: as much of the in-place array as the returned count says.
    kNodeValue,  // `-> TreeNode.val`: an int, or null for no node.
  };

  std::string name;
  std::vector<Parameter> parameters;
  Type result;                          // For an in-place call, the type of that parameter.
  std::optional<std::size_t> in_place;  // The parameter that is judged after the call.
  std::vector<Method> methods;
  Judged judged = Judged::kWhole;
  // The parameters written `TreeNode.val`: ints in a case, passed as those nodes of a tree.
  std::vector<std::size_t> node_values;

  [[nodiscard]] bool is_class() const { return !methods.empty(); }
  // The last TreeNode parameter before that one.
  [[nodiscard]] std::optional<std::size_t> tree_before(std::size_t parameter) const;
  [[nodiscard]] const Method* find_method(std::string_view method) const;  // Or null.
};

// As a spec writes them, in the order of Element.
[[nodiscard]] std::vector<std::string> element_names();

[[nodiscard]] std::string to_string(const Type& type);      // "int[][]"
[[nodiscard]] std::string to_string(const Method& method);  // "get(int key) -> int"
// "rotate(int[] a) -> a", or "class Stack() { push(int x); pop() -> int }".
[[nodiscard]] std::string to_string(const Call& call);

}  // namespace judge::spec
