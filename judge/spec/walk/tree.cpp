#include "judge/spec/walk/tree.h"

#include <array>
#include <utility>

namespace judge::spec {
namespace {

using Children = std::array<std::optional<std::size_t>, 2>;

}  // namespace

// None of these recurses, since a tree may be as deep as it is large.
std::vector<Int> grow_tree(std::size_t count, const std::function<Int(Range)>& root_of) {
  std::vector<Int> depths(count);
  std::vector<std::pair<Range, Int>> waiting{{{0, std::ssize(depths) - 1}, 0}};
  while (!waiting.empty()) {
    const auto [nodes, depth] = waiting.back();
    waiting.pop_back();
    if (nodes.empty()) continue;
    const Int root = root_of(nodes);
    depths[static_cast<std::size_t>(root)] = depth;
    waiting.push_back({{root + 1, nodes.high}, depth + 1});
    waiting.push_back({{nodes.low, root - 1}, depth + 1});
  }
  return depths;
}

std::vector<std::optional<std::size_t>> level_order(const std::vector<Int>& depths) {
  std::vector<Children> children(depths.size());
  std::vector<std::size_t> spine;  // From the root to the rightmost node so far.
  for (std::size_t node = 0; node < depths.size(); ++node) {
    for (; !spine.empty() && depths[spine.back()] > depths[node]; spine.pop_back())
      children[node][0] = spine.back();
    if (!spine.empty()) children[spine.back()][1] = node;
    spine.push_back(node);
  }
  std::vector<std::optional<std::size_t>> order;
  if (!spine.empty()) order.emplace_back(spine[0]);
  for (std::size_t place = 0; place < order.size(); ++place) {
    if (const std::optional<std::size_t> node = order[place])
      order.insert(order.end(), children[*node].begin(), children[*node].end());
  }
  while (!order.empty() && !order.back()) order.pop_back();
  return order;
}

std::vector<PlacedNode> left_to_right(const std::vector<bool>& is_present) {
  std::vector<std::size_t> left_child(is_present.size());  // The right one follows it.
  std::size_t next = 1;
  for (std::size_t place = 0; place < is_present.size(); ++place) {
    if (is_present[place]) left_child[place] = std::exchange(next, next + 2);
  }
  std::vector<PlacedNode> nodes;
  std::vector<PlacedNode> above;
  for (PlacedNode node;;) {
    while (node.place < is_present.size() && is_present[node.place]) {
      above.push_back(node);
      node = {left_child[node.place], node.depth + 1};
    }
    if (above.empty()) return nodes;
    node = nodes.emplace_back(above.back());
    above.pop_back();
    node = {left_child[node.place] + 1, node.depth + 1};
  }
}

}  // namespace judge::spec
