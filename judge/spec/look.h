// Inputs of a shape that a setter names, such as a path with the highest weights.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/generate.h"

namespace judge::spec {

// With neither, the seed chooses.
struct Look {
  std::string shape;   // One of shape_names().
  std::string values;  // One of value_names().

  [[nodiscard]] bool empty() const { return shape.empty() && values.empty(); }
};

// Each seed narrows the input in its own way, as a search does.
inline constexpr const char* kVariedShape = "varied";

// "random", the shapes of the spec's graphs, kVariedShape, and the attacks that fit the spec.
[[nodiscard]] std::vector<std::string> shape_names(const Spec& spec);
[[nodiscard]] std::vector<std::string> value_names();
// Whether the shape chooses the values too.
[[nodiscard]] bool sets_values(std::string_view shape);

// As generate() does. An attack has a size of its own.
[[nodiscard]] std::string generate(const Spec& spec, std::uint64_t seed, Size size,
                                   const Look& look, std::vector<Shortfall>* shortfalls = nullptr);

}  // namespace judge::spec
