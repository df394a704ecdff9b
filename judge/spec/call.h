// The signature of a function-style problem: the `call` line of a spec.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge::spec {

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

struct Type {
  Element element = Element::kInt;
  int dimensions = 0;  // 0, 1 or 2.

  bool operator==(const Type&) const = default;
};

struct Parameter {
  Type type;
  std::string name;
};

struct Call {
  std::string name;
  std::vector<Parameter> parameters;
  Type result;                          // For an in-place call, the type of that parameter.
  std::optional<std::size_t> in_place;  // The parameter that is judged after the call.
};

[[nodiscard]] std::string to_string(const Type& type);  // "int[][]"
[[nodiscard]] std::string to_string(const Call& call);  // "rotate(int[] a) -> a"

}  // namespace judge::spec
