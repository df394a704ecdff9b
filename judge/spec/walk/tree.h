// Binary trees, held as the depth of each node from left to right.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "judge/spec/syntax/expression.h"

namespace judge::spec {

// `root_of` picks the root among a run of nodes that is to be a subtree.
[[nodiscard]] std::vector<Int> grow_tree(std::size_t count,
                                         const std::function<Int(Range nodes)>& root_of);

// The nodes as LeetCode lists them: level by level, with nothing for a missing child.
[[nodiscard]] std::vector<std::optional<std::size_t>> level_order(const std::vector<Int>& depths);

struct PlacedNode {
  std::size_t place = 0;  // In the level order.
  Int depth = 0;
};
// The reverse: the nodes from left to right, given which places of a level order hold one.
[[nodiscard]] std::vector<PlacedNode> left_to_right(const std::vector<bool>& is_present);

}  // namespace judge::spec
