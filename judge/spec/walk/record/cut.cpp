#include "judge/spec/walk/record/cut.h"

#include <algorithm>
#include <utility>

#include "judge/spec/analysis/estimate.h"
#include "judge/spec/walk/forest.h"

namespace judge::spec {
namespace {

void erase_items(Node& node, Range indices) {
  const Range within{0, std::ssize(node.items)};
  node.items.erase(node.items.begin() + within.clamp(indices.low),
                   node.items.begin() + within.clamp(Wide{indices.high} + 1));
}

bool spans_vertices(const Model& model, const Repeat& block, const Field& size) {
  return block.graph && mentions(model.field_facts[block.graph->from].high, size.id);
}

// Whether the field's values are positions among the things that `size` counts.
bool holds_indices(const Model& model, const Field& field, const Field& size) {
  const auto is_position = [&](Id id) {
    return id == size.id ||
           (model.fields[id].is_index() && mentions(model.field_facts[id].high, size.id));
  };
  return std::ranges::any_of(names_in(model.of(field).high), is_position) &&
         !model.of(field).is_size;
}

// In `parent[i in 2..n]: 1..i-1`, the element of a vertex stands one place before it.
Range places_of(const Model& model, Id index, const Field& field, Range indices) {
  if (!mentions(model.of(field).high, index)) return indices;
  const Wide shift = Wide{model.field_facts[index].bounds.low} - model.of(field).bounds.low;
  return shift == 1 ? Range{indices.low - 1, indices.high - 1} : indices;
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

void cut_vertices(const Model& model, const Repeat& body, Node& repeat, Range lost,
                  Mending mending) {
  const Graph& graph = body.graph.value();
  const std::size_t from_slot = model.field_facts[graph.from].slot;
  const std::size_t to_slot = model.field_facts[graph.to].slot;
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
  const bool is_simple = has_simple_edges(model, body);
  KeySet seen;
  std::vector<Node> kept;
  for (std::size_t index = 0; index < edges.size(); ++index) {
    Int from = heir(edges[index].first);
    Int to = heir(edges[index].second);
    if (lost.contains(from) || lost.contains(to) ||
        (from == to && edges[index].first != edges[index].second))
      continue;
    if (is_simple && !seen.insert(edge_key(from, to))) continue;
    if (model.of(body).direction != 0 && (from < to) != (model.of(body).direction > 0))
      std::swap(from, to);
    Node& row = kept.emplace_back(std::move(repeat.items[index]));
    row.items[from_slot].number = from;
    row.items[to_slot].number = to;
  }
  repeat.items = std::move(kept);
}

void cut_repeats(const Model& model, const Field& size, Node& row, Range indices, Mending mending) {
  for (const Repeat& body : model.repeats) {
    const bool is_graph = spans_vertices(model, body, size);
    if (!(is_graph || mentions(body.count, size.id))) continue;
    for (Node* parent : rows_under(model, row, size.block, body.parent)) {
      Node& repeat = parent->items[model.of(body).slot];
      if (!is_graph) {
        erase_items(repeat,
                    body.index && body.fields.size() > 1
                        ? places_of(model, *body.index, model.fields[body.fields[1]], indices)
                        : indices);
        continue;
      }
      const Int first = model.field_facts[body.graph.value().from].bounds.low;
      cut_vertices(model, body, repeat, {first + indices.low, first + indices.high}, mending);
      if (body.count.op != Expr::Op::kName || body.count.id == size.id) continue;
      const Field& count = model.fields[body.count.id];
      if (count.block == body.parent)
        parent->items[model.of(count).slot].number = std::ssize(repeat.items);
    }
  }
}

void cut_forest(const Model& model, const Field& size, Node& row, Range indices,
                const Field& field) {
  const auto* forest = field.rule<Forest>();
  if (forest == nullptr || !mentions(model.field_facts[forest->index].high, size.id)) return;
  const Id block = field.is_scalar() ? model.repeat(field.block).parent : field.block;
  for (Node* holder : rows_under(model, row, size.block, block)) {
    std::vector<Int*> parents;
    for (Node* node : values_under(model, *holder, block, field)) parents.push_back(&node->number);
    // In `p[i in 2..n]` the last of the n places is not written, and the one before it goes.
    const Int beyond = std::max<Int>(indices.high + 1 - std::ssize(parents), 0);
    const Range lost{std::max<Int>(indices.low - beyond, 0), indices.high - beyond};
    skip_vertices(model.field_facts[forest->index].bounds.low, lost, parents);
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

void cut_array(const Model& model, const Field& size, Node& row, Range indices, Mending mending,
               const Field& field) {
  for (std::size_t axis = 0; axis < field.dimensions.size(); ++axis) {
    if (!mentions(field.dimensions[axis], size.id)) continue;
    for (Node* holder : rows_under(model, row, size.block, field.block)) {
      Node& array = holder->items[model.of(field).slot];
      if (mending == Mending::kPour && field.dimensions.size() == 1 && field.is_number() &&
          field.rules.empty()) {
        pour(array, indices, model.of(field).bounds);
      } else if (axis == 0) {
        erase_items(array, field.indices.empty()
                               ? indices
                               : places_of(model, field.indices[0].field, field, indices));
      }
      for (std::size_t index = 0; axis == 1 && index < array.items.size(); ++index)
        erase_items(array.items[index], indices);
    }
  }
}

void mend(const Model& model, const Field& size, Node& row, Range indices, Mending mending,
          const Field& field) {
  if (model.of(field).is_size || !field.is_number() || field.role > Field::Role::kCounter ||
      field.rule<Forest>() != nullptr)
    return;
  const bool is_end = model.is_edge_end(field);
  if (holds_indices(model, field, size) && (mending != Mending::kKeep || is_end)) {
    if (field.is_unique() && !field.is_scalar()) return;  // The replay closes the gaps.
    for (Node* value : values_under(model, row, size.block, field)) {
      value->number -= Range{0, static_cast<Int>(indices.width())}.clamp(
          Wide{value->number} - model.of(field).bounds.low - indices.low);
    }
  } else if (mending >= Mending::kRaise && !is_end &&
             (!field.is_scalar() || field.block != size.block)) {
    for (Node* value : values_under(model, row, size.block, field)) {
      value->number =
          mending == Mending::kRaise ? model.of(field).bounds.high : model.of(field).bounds.low;
    }
  }
}

}  // namespace

bool can_cut(const Model& model, const Field& field) {
  return model.of(field).is_size && field.is_scalar() && !field.is_index();
}

std::vector<Mending> mendings_for(const Model& model, const Field& size) {
  const auto any_field = [&](auto test) {
    return std::ranges::any_of(model.fields, [&](const Field& field) {
      return model.is_within(field.block, size.block) && field.role <= Field::Role::kCounter &&
             test(field);
    });
  };
  std::vector<Mending> mendings{Mending::kRenumber};
  if (any_field([&](const Field& field) { return holds_indices(model, field, size); }))
    mendings.push_back(Mending::kKeep);
  if (any_field([&](const Field& field) { return !model.of(field).is_size && field.is_number(); }))
    mendings.insert(mendings.end(), {Mending::kRaise, Mending::kPour});
  if (any_field([&](const Field& field) { return model.of(field).bounds.low < 0; }))
    mendings.push_back(Mending::kLower);
  return mendings;
}

void cut(const Model& model, const Field& size, Node& row, Range indices, Mending mending) {
  row.items[model.of(size).slot].number -= static_cast<Int>(indices.width());
  for (const Field& field : model.fields) cut_forest(model, size, row, indices, field);
  cut_repeats(model, size, row, indices, mending);
  for (const Field& field : model.fields) cut_array(model, size, row, indices, mending, field);
  for (const Field& field : model.fields) mend(model, size, row, indices, mending, field);
}

}  // namespace judge::spec
