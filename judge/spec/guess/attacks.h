// Inputs that are known to break common algorithms and containers, as advice to the generator.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "judge/spec/walk/random.h"
#include "judge/spec/walk/random/advisor.h"

namespace judge::spec {

// Below this many elements, quadratic time is still quick.
inline constexpr Int kFewestToSlowDown = 10'000;

struct Attack {
  std::string_view name;  // Recipes store it.
  std::function<std::unique_ptr<Advisor>(Random&)> advisor;
  Int cap = kAnyInt.high;  // On sizes.
};

// Those that fit the spec, the likeliest first.
[[nodiscard]] std::vector<Attack> graph_attacks(const Model& model);
[[nodiscard]] std::vector<Attack> list_attacks(const Model& model);

}  // namespace judge::spec
