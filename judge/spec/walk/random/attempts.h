// Walks a plan until an input comes of it, and lowers the plan where none does.
#pragma once

#include <string>
#include <vector>

#include "judge/spec/generate.h"
#include "judge/spec/walk/random/generator.h"

namespace judge::spec {

inline constexpr Int kLargestAnyCap = 1'000'000;

// Throws UserError if no input is found.
[[nodiscard]] std::string generate_planned(const Model& model, Random& random, const Plan& plan,
                                           std::vector<Shortfall>* shortfalls = nullptr);

}  // namespace judge::spec
