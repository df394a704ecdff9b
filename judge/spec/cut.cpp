#include "judge/spec/cut.h"

#include <algorithm>
#include <utility>

#include "judge/spec/expression.h"

namespace judge::spec {
namespace {

void erase_items(Node& node, Range indices) {
  const Range within{0, std::ssize(node.items)};
  node.items.erase(node.items.begin() + within.clamp(indices.low),
                   node.items.begin() + within.clamp(Wide{indices.high} + 1));
}

bool spans_vertices(const Syntax& syntax, const Block& block, const Field& size) {
  return block.graph && mentions(syntax.fields[block.graph->from].high, size.id);
}

// Whether the field's values are positions among the things that `size` counts.
bool holds_indices(const Field& field, const Field& size) {
  return mentions(field.high, size.id) && !field.is_size;
}

// Names each lost vertex after a neighbour that stays, if it has one.
std::vector<Int> merge_into_neighbours(std::vector<std::pair<Int, Int>>& edges, Range lost) {
  const auto count = static_cast<std::size_t>(lost.width());
  DisjointSets sets;
  sets.reset(count);
  const auto set_of = [&](Int vertex) {
    return sets.find(static_cast<std::size_t>(vertex - lost.low));
  };
  for (const auto& [from, to] : edges) {
    if (lost.contains(from) && lost.contains(to)) sets.unite(set_of(from), set_of(to));
  }
  std::vector<Int> heirs(count, lost.low);
  for (const auto& [from, to] : edges) {
    if (lost.contains(from) && !lost.contains(to)) heirs[set_of(from)] = to;
    if (lost.contains(to) && !lost.contains(from)) heirs[set_of(to)] = from;
  }
  for (std::size_t index = 0; index < count; ++index) heirs[index] = heirs[sets.find(index)];
  return heirs;
}

void cut_vertices(const Syntax& syntax, const Block& body, Node& repeat, Range lost,
                  Mending mending) {
  const Graph& graph = body.graph.value();
  const std::size_t from_slot = syntax.fields[graph.from].slot;
  const std::size_t to_slot = syntax.fields[graph.to].slot;
  std::vector<std::pair<Int, Int>> edges;
  edges.reserve(repeat.items.size());
  for (const Node& row : repeat.items)
    edges.emplace_back(row.items[from_slot].number, row.items[to_slot].number);
  const bool merges = (mending != Mending::kKeep || graph.tree) && lost.width() <= kMaxValues;
  const std::vector<Int> heirs = merges ? merge_into_neighbours(edges, lost) : std::vector<Int>();
  const auto heir = [&](Int vertex) {
    return merges && lost.contains(vertex) ? heirs[static_cast<std::size_t>(vertex - lost.low)]
                                           : vertex;
  };
  KeySet seen;
  std::vector<Node> kept;
  for (std::size_t index = 0; index < edges.size(); ++index) {
    Int from = heir(edges[index].first);
    Int to = heir(edges[index].second);
    if (lost.contains(from) || lost.contains(to) ||
        (from == to && edges[index].first != edges[index].second))
      continue;
    if (graph.simple && !seen.insert(edge_key(from, to))) continue;
    if (graph.direction != 0 && (from < to) != (graph.direction > 0)) std::swap(from, to);
    Node& row = kept.emplace_back(std::move(repeat.items[index]));
    row.items[from_slot].number = from;
    row.items[to_slot].number = to;
  }
  repeat.items = std::move(kept);
}

void cut_repeats(const Syntax& syntax, const Field& size, Node& row, Range indices,
                 Mending mending) {
  for (const Block& body : syntax.blocks) {
    const bool is_graph = spans_vertices(syntax, body, size);
    if (body.parent == kNone || !(is_graph || mentions(body.count, size.id))) continue;
    for (Node* parent : rows_under(syntax, row, size.block, body.parent)) {
      Node& repeat = parent->items[body.slot];
      if (!is_graph) {
        erase_items(repeat, indices);
        continue;
      }
      const Int first = syntax.fields[body.graph.value().from].bounds.low;
      cut_vertices(syntax, body, repeat, {first + indices.low, first + indices.high}, mending);
      if (body.count.op != Expr::Op::kName || body.count.id == size.id) continue;
      const Field& count = syntax.fields[body.count.id];
      if (count.block == body.parent) parent->items[count.slot].number = std::ssize(repeat.items);
    }
  }
}

void pour(Node& array, Range lost, Range bounds) {
  Wide left = 0;
  for (Int index = lost.low; index <= lost.high && index < std::ssize(array.items); ++index) {
    left += array.items[static_cast<std::size_t>(index)].number;
  }
  erase_items(array, lost);
  for (Node& element : array.items) {
    const Int filled = bounds.clamp(element.number + left);
    left -= Wide{filled} - element.number;
    element.number = filled;
  }
}

void cut_array(const Syntax& syntax, const Field& size, Node& row, Range indices, Mending mending,
               const Field& field) {
  for (std::size_t axis = 0; axis < field.dimensions.size(); ++axis) {
    if (!mentions(field.dimensions[axis], size.id)) continue;
    for (Node* holder : rows_under(syntax, row, size.block, field.block)) {
      Node& array = holder->items[field.slot];
      if (mending == Mending::kPour && field.dimensions.size() == 1 &&
          field.kind == Kind::kNumber) {
        pour(array, indices, field.bounds);
      } else if (axis == 0) {
        erase_items(array, indices);
      }
      for (std::size_t index = 0; axis == 1 && index < array.items.size(); ++index)
        erase_items(array.items[index], indices);
    }
  }
}

void mend(const Syntax& syntax, const Field& size, Node& row, Range indices, Mending mending,
          const Field& field) {
  if (field.is_size || field.kind != Kind::kNumber) return;
  const bool is_end = syntax.blocks[field.block].is_edge_end(field.id);
  if (holds_indices(field, size) && (mending != Mending::kKeep || is_end)) {
    if (field.is_unique() && !field.is_scalar()) return;  // The replay closes the gaps.
    for (Node* value : values_under(syntax, row, size.block, field)) {
      value->number -= Range{0, static_cast<Int>(indices.width())}.clamp(
          Wide{value->number} - field.bounds.low - indices.low);
    }
  } else if (mending >= Mending::kRaise && !is_end &&
             (!field.is_scalar() || field.block != size.block)) {
    for (Node* value : values_under(syntax, row, size.block, field)) {
      value->number = mending == Mending::kRaise ? field.bounds.high : field.bounds.low;
    }
  }
}

}  // namespace

std::vector<Mending> mendings_for(const Syntax& syntax, const Field& size) {
  const auto any_field = [&](auto test) {
    return std::ranges::any_of(syntax.fields, [&](const Field& field) {
      return syntax.is_within(field.block, size.block) && test(field);
    });
  };
  std::vector<Mending> mendings{Mending::kRenumber};
  if (any_field([&](const Field& field) { return holds_indices(field, size); }))
    mendings.push_back(Mending::kKeep);
  if (any_field([](const Field& field) { return !field.is_size && field.kind == Kind::kNumber; }))
    mendings.insert(mendings.end(), {Mending::kRaise, Mending::kPour});
  if (any_field([](const Field& field) { return field.bounds.low < 0; }))
    mendings.push_back(Mending::kLower);
  return mendings;
}

void cut(const Syntax& syntax, const Field& size, Node& row, Range indices, Mending mending) {
  row.items[size.slot].number -= static_cast<Int>(indices.width());
  cut_repeats(syntax, size, row, indices, mending);
  for (const Field& field : syntax.fields) cut_array(syntax, size, row, indices, mending, field);
  for (const Field& field : syntax.fields) mend(syntax, size, row, indices, mending, field);
}

}  // namespace judge::spec
