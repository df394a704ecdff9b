#include "judge/spec/shapes.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "judge/spec/relations.h"

namespace judge::spec {
namespace {

// Narrow, since shuffling a large graph is bound by the cache. GraphCheck allows no more vertices.
using Vertex = std::uint32_t;
using Edge = std::pair<Vertex, Vertex>;

Range around(Range range, Int centre, Int radius) {
  return {range.clamp(Wide{centre} - radius), range.clamp(Wide{centre} + radius)};
}

Range leaning_window(Random& random, Range range) {
  const Int zero = range.clamp(0);
  switch (random.below(10)) {
    case 0:
    case 1:
    case 2:
      return around(range, zero, random.within({1, 10}));
    case 3:
      return around(range, zero, random.spread({1, kAnyInt.high}));
    case 4:
      return around(range, range.high, random.within({1, 4}));
    case 5:
      return range.low < 0 ? Range{range.low, range.clamp(-1)} : around(range, range.low, 1);
    default:
      return range;
  }
}

void fill_numbers(Random& random, Range range, Fill fill, std::vector<Int>& numbers) {
  if (fill == Fill::kHighest || fill == Fill::kLowest) {
    std::ranges::fill(numbers, fill == Fill::kHighest ? range.high : range.low);
  } else if (fill == Fill::kFew) {
    std::vector<Int> pool(1 + random.below(4));
    for (Int& number : pool) number = leaning_value(random, range);
    for (Int& number : numbers) number = pool[random.below(pool.size())];
  } else if (fill == Fill::kExtremes) {
    for (Int& number : numbers) number = leaning_value(random, range);
  } else {
    for (Int& number : numbers) number = random.within(range);
  }
}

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

// Adds edges, each with its lower end first, until there are `count`.
void add_random_edges(Random& random, const Graph& graph, Int vertices, std::size_t count,
                      std::vector<Edge>& edges) {
  if (edges.size() == count) return;
  KeySet taken;
  if (graph.simple) {
    for (const Edge& edge : edges) taken.insert(edge_key(edge.first, edge.second));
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
  const bool loops = !graph.simple && !graph.dag && (graph.direction == 0 || vertices == 1);
  while (edges.size() < count) {
    const Int one = random.within({0, vertices - 1});
    const Int other = random.within({0, vertices - 1});
    if ((one == other && !loops) || (graph.simple && !taken.insert(edge_key(one, other)))) continue;
    edges.emplace_back(std::min(one, other), std::max(one, other));
  }
}

void shuffle_labels(Random& random, Int vertices, std::vector<Edge>& edges) {
  std::vector<Vertex> labels(static_cast<std::size_t>(vertices));
  std::iota(labels.begin(), labels.end(), 0);
  random.shuffle(labels);
  // Most solutions root a tree at its first vertex, so a path is deepest from there.
  if (!random.one_in(3)) std::swap(labels[0], *std::ranges::min_element(labels));
  for (Edge& edge : edges) edge = {labels[edge.first], labels[edge.second]};
}

}  // namespace

Int leaning_value(Random& random, Range range) {
  switch (random.below(8)) {
    case 0:
      return range.low;
    case 1:
    case 2:
      return range.high;
    case 3:
      return random.within(around(range, range.clamp(0), 2));
    case 4:
      return random.within(leaning_window(random, range));
    default:
      return random.within(range);
  }
}

void plan_numbers(Random& random, const Field& field, Range range, Fill fill, std::size_t count,
                  std::vector<Int>& numbers) {
  numbers.clear();
  if (count == 0 || range.width() < (field.is_unique() ? Wide{count} : 1)) return;
  // Sorted values, each raised by its index, are distinct.
  if (field.is_unique()) range.high -= static_cast<Int>(count) - 1;
  if (fill == Fill::kLeaning) {
    range = leaning_window(random, range);
    fill = random.one_in(2) ? Fill::kRandom : static_cast<Fill>(random.below(kPlainFills));
  }
  numbers.resize(count);
  fill_numbers(random, range, fill, numbers);
  const bool ordered = fill == Fill::kSorted || fill == Fill::kReversed;
  if ((ordered || field.is_arranged()) && !std::ranges::is_sorted(numbers))
    std::ranges::sort(numbers);
  if (field.is_unique()) {
    for (std::size_t index = 0; index < count; ++index) numbers[index] += static_cast<Int>(index);
  }
  if (field.order != Order::kAny) return;
  if (fill == Fill::kReversed) std::ranges::reverse(numbers);
  if (field.distinct && !ordered) random.shuffle(numbers);
}

void plan_edges(Random& random, const Graph& graph, Range vertices, Skeleton skeleton,
                std::size_t count, std::vector<Int>& from, std::vector<Int>& to) {
  from.clear();
  to.clear();
  const auto size = static_cast<Int>(vertices.width());
  if (count == 0 || size < (graph.dag ? 2 : 1) ||
      (graph.simple && Wide{size} * (size - 1) < Wide{2} * count))
    return;
  std::vector<Edge> edges;
  edges.reserve(count);
  if (graph.tree || graph.connected || skeleton != Skeleton::kRandom) {
    for (Int vertex = 1; vertex < size && edges.size() < count; ++vertex) {
      edges.emplace_back(parent_in(random, skeleton, vertex, size), vertex);
    }
  }
  add_random_edges(random, graph, size, count, edges);
  if (size <= 4 * static_cast<Int>(count) + 1000) shuffle_labels(random, size, edges);
  random.shuffle(edges);
  from.reserve(count);
  to.reserve(count);
  for (const Edge& edge : edges) {
    const bool flip = graph.direction == 0 ? !graph.dag && random.one_in(2)
                                           : (edge.first < edge.second) != (graph.direction > 0);
    // An index, since a branch on a coin toss is mispredicted every other time.
    const std::array ends{edge.first, edge.second};
    from.push_back(vertices.low + ends[flip ? 1 : 0]);
    to.push_back(vertices.low + ends[flip ? 0 : 1]);
  }
}

void append_word(Random& random, const Pattern& pattern, const WordPlan& plan, std::string& word) {
  const Range allowed{pattern.fewest, Range{pattern.fewest, pattern.most}.clamp(plan.cap)};
  // An optional piece is a choice, not a size.
  const bool full = plan.full && (pattern.most > 1 || plan.letters == 1);
  for (Int times = full ? allowed.high : random.within(allowed); times > 0; --times) {
    if (pattern.op == Pattern::Op::kClass) {
      word += pattern.alphabet[random.below(std::min(pattern.alphabet.size(), plan.letters))];
    } else if (pattern.op == Pattern::Op::kChoice) {
      const bool longest = plan.full && plan.letters == 1;
      append_word(random,
                  longest ? *std::ranges::max_element(pattern.children, {}, &Pattern::longest)
                          : pattern.children[random.below(pattern.children.size())],
                  plan, word);
    } else {
      for (const Pattern& child : pattern.children) append_word(random, child, plan, word);
    }
  }
}

}  // namespace judge::spec
