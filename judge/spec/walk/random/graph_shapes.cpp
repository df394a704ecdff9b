// Plans graphs and binary trees.
#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

#include "judge/spec/walk/random/shapes.h"
#include "judge/spec/walk/relations.h"
#include "judge/spec/walk/tree.h"

namespace judge::spec {
namespace {

Int parent_in(Random& random, Skeleton skeleton, Int vertex, Int vertices) {
  const Int spine = (vertices + 1) / 2;
  switch (skeleton) {
    case Skeleton::kPath:
      return vertex - 1;
    case Skeleton::kStar:
      return 0;
    case Skeleton::kCaterpillar:
      return vertex < spine ? vertex - 1 : random.within({0, spine - 1});
    case Skeleton::kBinary:
      return (vertex - 1) / 2;
    default:
      return random.within({0, vertex - 1});
  }
}

// Takes the edges from `first` on, and drops those that were taken already.
void drop_taken(KeySet& taken, std::vector<Edge>& edges, std::size_t first) {
  constexpr std::size_t kAhead = 16;
  const auto key_at = [&](std::size_t at) { return edge_key(edges[at].first, edges[at].second); };
  std::size_t kept = first;
  for (std::size_t at = first; at < edges.size(); ++at) {
    if (at + kAhead < edges.size()) taken.prefetch(key_at(at + kAhead));
    if (taken.insert(key_at(at))) edges[kept++] = edges[at];
  }
  edges.resize(kept);
}

// Adds edges, each with its lower end first, until there are `count`.
void add_random_edges(Random& random, const Graph& graph, int direction, Int vertices,
                      std::size_t count, std::vector<Edge>& edges) {
  if (edges.size() == count) return;
  KeySet taken;
  if (graph.simple) {
    taken.reset(count);
    drop_taken(taken, edges, 0);
  }
  if (graph.simple && Wide{vertices} * (vertices - 1) < Wide{4} * count) {
    // Drawing pairs at random would mostly find taken ones.
    std::vector<Edge> free;
    for (Int high = 1; high < vertices; ++high) {
      for (Int low = 0; low < high; ++low) {
        if (taken.insert(edge_key(low, high))) free.emplace_back(low, high);
      }
    }
    random.shuffle(free);
    free.resize(count - edges.size());
    edges.insert(edges.end(), free.begin(), free.end());
  }
  const bool loops = !graph.simple && !graph.dag && (direction == 0 || vertices == 1);
  while (edges.size() < count) {
    const std::size_t checked = edges.size();
    while (edges.size() < count) {
      const Int one = random.within({0, vertices - 1});
      const Int other = random.within({0, vertices - 1});
      if (one != other || loops) edges.emplace_back(std::min(one, other), std::max(one, other));
    }
    if (graph.simple) drop_taken(taken, edges, checked);
  }
}

void shuffle_labels(Random& random, Int vertices, bool keeps_root, std::vector<Edge>& edges) {
  std::vector<Vertex> labels(static_cast<std::size_t>(vertices));
  std::iota(labels.begin(), labels.end(), 0);
  random.shuffle(labels);
  // Most solutions root a tree at its first vertex, so a path is deepest from there.
  if (keeps_root || !random.one_in(3)) std::swap(labels[0], *std::ranges::min_element(labels));
  for (Edge& edge : edges) edge = {labels[edge.first], labels[edge.second]};
}

// Where an end must be distinct, it is the child in a tree, since each vertex has one parent.
void orient_to_distinct_end(Random& random, const EdgePlan& plan, Int vertices, std::size_t count,
                            std::vector<Edge>& edges) {
  const auto last = static_cast<Vertex>(vertices - 1);
  if (edges.size() < count) edges.emplace_back(last, 0);
  if (!plan.to.unique) {
    for (Edge& edge : edges) std::swap(edge.first, edge.second);
  }
  if (plan.direction == (plan.to.unique ? -1 : 1)) {
    for (Edge& edge : edges) edge = {last - edge.first, last - edge.second};
  }
  if (plan.direction == 0 && vertices <= 4 * std::ssize(edges) + 1000)
    shuffle_labels(random, vertices, true, edges);
}

void orient(Random& random, const EdgePlan& plan, std::span<Edge> edges) {
  for (Edge& edge : edges) {
    const bool flip = plan.direction == 0 ? !plan.graph.dag && random.one_in(2)
                                          : (edge.first < edge.second) != (plan.direction > 0);
    // An index, since a branch on a coin toss is mispredicted every other time.
    const std::array ends{edge.first, edge.second};
    edge = {ends[flip ? 1 : 0], ends[flip ? 0 : 1]};
  }
}

// The size of the left subtree when every level is full but the last, which fills from the left.
Int left_of_complete_tree(Int nodes) {
  const auto last_level = static_cast<Int>(std::bit_floor(static_cast<std::uint64_t>(nodes)));
  return nodes == 1 ? 0 : last_level / 2 - 1 + std::min(nodes - last_level + 1, last_level / 2);
}

}  // namespace

void plan_edges(Random& random, EdgePlan plan, Range vertices, std::size_t count,
                std::vector<Int>& from, std::vector<Int>& to) {
  from.clear();
  to.clear();
  const Graph& graph = plan.graph;
  const auto size = static_cast<Int>(vertices.width());
  const bool has_distinct_end = plan.from.unique || plan.to.unique;
  if (count == 0 || size < (graph.dag ? 2 : 1) ||
      (has_distinct_end && std::cmp_less(size, count)) ||
      (graph.simple && Wide{size} * (size - 1) < Wide{2} * count))
    return;
  const bool from_is_ordered = plan.from.order != Arrangement::Order::kAny;
  const bool to_is_ordered = plan.to.order != Arrangement::Order::kAny;
  // A path, with its vertices in turn if need be, is the one tree that suits rules on both ends.
  if ((plan.from.unique && plan.to.unique) || (from_is_ordered && to_is_ordered))
    plan.skeleton = Skeleton::kPath;
  if (from_is_ordered && to_is_ordered && plan.direction == 0) plan.direction = 1;
  std::vector<Edge> edges;
  edges.reserve(count);
  if (graph.tree || graph.connected || has_distinct_end || plan.skeleton != Skeleton::kRandom) {
    for (Int vertex = 1; vertex < size && edges.size() < count; ++vertex)
      edges.emplace_back(parent_in(random, plan.skeleton, vertex, size), vertex);
  }
  if (has_distinct_end) {
    orient_to_distinct_end(random, plan, size, count, edges);
  } else {
    add_random_edges(random, graph, plan.direction, size, count, edges);
    if (size <= 4 * static_cast<Int>(count) + 1000 && !(from_is_ordered && to_is_ordered) &&
        !(graph.rooted && plan.direction != 0))
      shuffle_labels(random, size, graph.rooted, edges);
    // The skeleton leads away from the root already.
    const std::size_t settled =
        graph.rooted ? std::min(count, static_cast<std::size_t>(size - 1)) : 0;
    orient(random, plan, std::span(edges).subspan(settled));
  }
  if (from_is_ordered || to_is_ordered) {
    std::ranges::sort(edges, {}, [&](Edge edge) {
      return from_is_ordered ? edge : Edge(edge.second, edge.first);
    });
    if ((from_is_ordered ? plan.from : plan.to).order == Arrangement::Order::kFalling)
      std::ranges::reverse(edges);
  } else {
    random.shuffle(edges);
  }
  from.resize(count);
  to.resize(count);
  for (std::size_t row = 0; row < count; ++row) {
    from[row] = vertices.low + edges[row].first;
    to[row] = vertices.low + edges[row].second;
  }
}

std::vector<Int> plan_parents(Random& random, Skeleton skeleton, Range vertices, Range marks,
                              bool has_one_root) {
  std::vector<Int> parents(static_cast<std::size_t>(std::max<Wide>(vertices.width(), 0)));
  std::vector<Vertex> order(parents.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  // Several roots are the children of one more vertex, which comes first.
  const Int extra = has_one_root ? 0 : 1;
  for (Int vertex = extra; const Vertex place : order) {
    const Int above =
        vertex == 0 ? -1 : parent_in(random, skeleton, vertex, std::ssize(order) + extra) - extra;
    parents[place] =
        above < 0 ? random.within(marks) : vertices.low + order[static_cast<std::size_t>(above)];
    ++vertex;
  }
  return parents;
}

std::vector<Int> plan_tree(Random& random, Skeleton skeleton, std::size_t count) {
  // A path leans left, leans right or zigzags.
  const std::size_t lean = random.below(3);
  return grow_tree(count, [&](Range nodes) {
    const auto size = static_cast<Int>(nodes.width());
    const bool to_left = lean == 2 ? random.one_in(2) : lean == 0;
    const auto from_end = [&](Int steps) {
      return nodes.clamp(to_left ? nodes.high - steps : nodes.low + steps);
    };
    switch (skeleton) {
      case Skeleton::kPath:
        return from_end(0);
      case Skeleton::kStar:  // Two paths from the root.
        return std::cmp_equal(size, count) ? nodes.low + size / 2 : from_end(0);
      case Skeleton::kCaterpillar:
        return from_end(1);
      case Skeleton::kBinary:
        return nodes.low + left_of_complete_tree(size);
      default:
        return random.within(nodes);
    }
  });
}

}  // namespace judge::spec
