// Takes a run of indices out of everything that one size measures: the same elements from each
// array of length n, the same rows from each repeat, the same vertices from a graph.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/spec/walk/record/record.h"

namespace judge::spec {

// What becomes of the values that stay.
enum class Mending : std::uint8_t {
  kRenumber,  // Indices follow their elements, and a lost vertex merges into a neighbour.
  kKeep,      // Nothing changes, and a lost vertex takes its edges with it.
  kPour,      // An array's lost elements are added to the others, which keeps its sum.
  kRaise,     // All go to their upper bound, to make up for what a sum has lost.
  kLower
};

// Whether the field is one number that measures something.
[[nodiscard]] bool can_cut(const Model& model, const Field& field);
[[nodiscard]] std::vector<Mending> mendings_for(const Model& model, const Field& size);

// `row` holds `size`. The indices count from 0.
void cut(const Model& model, const Field& size, Node& row, Range indices, Mending mending);

}  // namespace judge::spec
