// Attacks on recursion, union-find, range queries and shortest paths.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "judge/spec/analysis/estimate.h"
#include "judge/spec/guess/attacks.h"
#include "judge/spec/walk/relations.h"

namespace judge::spec {
namespace {

constexpr Int kShallowestChain = 1000;  // Python's limit on recursion.

// Vertices count from 0, the source. An arc leads to a higher one, which suits `dag` and `u < v`.
struct Arc {
  Int from = 0;
  Int to = 0;
  Int weight = 0;
};
using Arcs = std::vector<Arc>;

// The longest distance that there can be, from the first vertex to the last.
Arcs heavy_path(Random& /*random*/, Int vertices, Int heaviest) {
  Arcs arcs;
  for (Int to = 1; to < vertices; ++to) arcs.push_back({to - 1, to, heaviest});
  return arcs;
}

// A union-find without ranks hangs each vertex under the next, and later arcs start at the bottom.
Arcs rising_chain(Random& random, Int vertices, Int heaviest) {
  Arcs arcs = heavy_path(random, vertices, heaviest);
  for (Int to = 2; to < vertices; ++to) arcs.push_back({0, to, heaviest});
  return arcs;
}

// The same for one that hangs the second vertex under the first.
Arcs falling_chain(Random& random, Int vertices, Int heaviest) {
  Arcs arcs = rising_chain(random, vertices, heaviest);
  for (Arc& arc : arcs) arc = {vertices - 1 - arc.to, vertices - 1 - arc.from, arc.weight};
  return arcs;
}

// Each vertex of a chain shortens the way to a hub once more, whose many arcs are then scanned
// again: by Dijkstra's algorithm for each stale entry, and by SPFA.
Arcs chain_to_hub(Random& /*random*/, Int vertices, Int heaviest) {
  const Int hub = vertices / 2;
  Arcs arcs;
  // An odd vertex is a near dead end, which keeps the chain from the front of a deque.
  for (Int to = 1; to < hub; ++to) arcs.push_back({to - 2 + to % 2, to, 2 - to % 2});
  for (Int leaf = hub + 1; leaf < vertices; ++leaf) arcs.push_back({hub, leaf, heaviest});
  for (Int link = 0; link < hub; link += 2) arcs.push_back({link, hub, 2 * (hub - link)});
  // A far vertex raises the queue's mean, so the hub is not put off for being above it.
  if (hub + 1 < vertices) arcs.push_back({0, hub + 1, heaviest});
  return arcs;
}

// Every vertex is first reached by a dear shortcut, and then improved by each one before it.
Arcs path_with_shortcuts(Random& /*random*/, Int vertices, Int /*heaviest*/) {
  Arcs arcs;
  for (Int to = 1; to < vertices; ++to) arcs.push_back({to - 1, to, 1});
  for (Int to = 2; to < vertices; ++to) arcs.push_back({0, to, 2 * to});
  return arcs;
}

// Light rungs between heavy rails: the shortest ways have many more arcs than the first ones found.
Arcs narrow_grid(Random& random, Int vertices, Int heaviest) {
  constexpr Int kRails = 8;
  Arcs arcs;
  for (Int to = kRails; to < vertices; ++to)
    arcs.push_back({to - kRails, to, random.within({1, std::max<Int>(heaviest, 1)})});
  for (Int to = 1; to < vertices; ++to) {
    if (to % kRails != 0) arcs.push_back({to - 1, to, 1});
  }
  return arcs;
}

// The shortest ways double at each diamond, and so do the visits of a search that follows ties.
Arcs diamonds(Random& /*random*/, Int vertices, Int heaviest) {
  Arcs arcs;
  for (Int to = 1; to < vertices; ++to) arcs.push_back({to - (to % 3 == 2 ? 2 : 1), to, heaviest});
  for (Int to = 3; to < vertices; to += 3) arcs.push_back({to - 2, to, heaviest});
  return arcs;
}

struct GraphShape {
  std::string_view name;
  Arcs (*make)(Random& random, Int vertices, Int heaviest);  // Those that connect it come first.
  Int arcs_for_six_vertices;                                 // The fewest with which it works.
  Int fewest_vertices;
  bool suits_trees;
  bool is_weighted;  // Its weights are its own, and grow with the vertices.
};

constexpr std::array<GraphShape, 7> kGraphShapes{{
    {"rising-chain", rising_chain, 8, kShallowestChain, true, false},
    {"falling-chain", falling_chain, 8, kShallowestChain, true, false},
    {"hub", chain_to_hub, 8, kFewestToSlowDown, false, true},
    {"shortcuts", path_with_shortcuts, 12, kFewestToSlowDown, false, true},
    {"narrow-grid", narrow_grid, 12, kFewestToSlowDown, false, true},
    {"heavy-path", heavy_path, 6, 100, false, false},
    {"diamonds", diamonds, 8, 100, false, false},
}};

// A vertex or an index. The n of `u: 1..n` is no size where nothing has that length.
bool is_place(const Model& model, const Field& field) {
  const FieldFacts& facts = model.of(field);
  return field.is_number() && !facts.is_size && facts.bounds.high <= kMaxValues &&
         !names_in(facts.high).empty();
}

// What the fields mean. A spec need not call its edges a graph, so two places in turn are taken
// for a pair. The first repeat of pairs holds the edges, and other pairs are queries.
struct Layout {
  enum class Use : std::uint8_t { kOther, kFirst, kSecond, kWeight };

  explicit Layout(const Model& model) : uses(model.fields.size()) {
    for (const Repeat& body : model.repeats) {
      if (body.graph && model.is_within(body.id, kInputBlock) && edges == nullptr)
        add_pair(model, model.fields[body.graph->from], model.fields[body.graph->to]);
    }
    const auto is_free = [&](const Field& field) {
      return model.in_input(field) && field.is_scalar() && field.role == Field::Role::kValue &&
             is_place(model, field) && uses[field.id] == Use::kOther && !model.is_edge_end(field);
    };
    for (Id id = 1; id < model.fields.size(); ++id) {
      const Field& first = model.fields[id - 1];
      const Field& second = model.fields[id];
      if (is_free(first) && is_free(second) && first.block == second.block &&
          first.branch == second.branch &&
          (model.of(first).high == model.of(second).high ||
           mentions(model.of(second).low, first.id)))
        add_pair(model, first, second);
    }
  }

  void add_pair(const Model& model, const Field& first, const Field& second) {
    uses[first.id] = Use::kFirst;
    uses[second.id] = Use::kSecond;
    if (!is_repeat(first.block)) return;
    const Repeat& body = model.repeat(first.block);
    const Int span = model.of(second).bounds.high;
    // Pairs after a size of their own row belong to separate tests.
    if (std::ranges::any_of(names_in(model.of(second).high),
                            [&](Id id) { return model.fields[id].block == body.id; }))
      return;
    if (!body.graph) widest_query = std::max(widest_query, span);
    if (edges != nullptr || model.of(second).low.is_name(first.id)) return;
    edges = &body;
    from = &model.of(first);
    to = &model.of(second);
    for (const Id id : body.fields) {
      const Field& field = model.fields[id];
      if (weight == nullptr && field.is_scalar() && takes_value_cap(model, field) &&
          !is_place(model, field) && model.of(field).bounds.high >= kFewestToSlowDown) {
        uses[id] = Use::kWeight;
        weight = &model.of(field);
      }
    }
  }

  std::vector<Use> uses;  // By field.
  Int widest_query = 0;
  const Repeat* edges = nullptr;
  const FieldFacts* from = nullptr;
  const FieldFacts* to = nullptr;
  const FieldFacts* weight = nullptr;
};

// As in `parent[i in 2..n]: 1..i-1`.
bool names_parents(const Model& model, const Field& field) {
  return model.in_input(field) && field.role == Field::Role::kValue && is_place(model, field) &&
         std::ranges::any_of(names_in(model.of(field).high),
                             [&](Id id) { return model.fields[id].is_index(); });
}

// Queries span all there is, and parents form a chain. Edges take the shape, if there is one.
class GraphAttack : public Advisor {
 public:
  GraphAttack(const Model& model, Random& random, const GraphShape* shape)
      : model_(model), random_(random), shape_(shape), layout_(model), joining_(random.next()) {}

  Int size(const State& state, const Field& field, Range /*range*/, Int wish) override {
    if (shape_ == nullptr) return wish;
    const Expr& count = layout_.edges->count;
    if (mentions(layout_.to->high, field.id)) {
      if (mentions(count, field.id)) return wish;
      Wide most = estimate(count, {model_}).high * 6 / shape_->arcs_for_six_vertices;
      if (shape_->is_weighted) most = std::min<Wide>(most, heaviest() / 2);
      return Range{0, wish}.clamp(most);
    }
    if (!count.is_name(field.id)) return wish;
    const Wide vertices = vertices_at(state, field.id).width();
    return vertices > kMaxValues
               ? wish
               : std::min(wish, std::ssize(
                                    shape_->make(random_, static_cast<Int>(vertices), heaviest())));
  }

  void begin_repeat(const State& state, const Repeat& body) override {
    if (shape_ == nullptr || &body != layout_.edges) return;
    vertices_ = vertices_at(state, model_.of(body).first_field);
    const auto count = static_cast<std::size_t>(state.progress[body.id].rows);
    const Int vertices = Range{0, static_cast<Int>(count) + 1}.clamp(vertices_.width());
    arcs_ = shape_->make(random_, vertices, heaviest());
    if (arcs_.size() < count) add_heavy_arcs(vertices, count);
    arcs_.resize(count);
    // Whichever way a program reads its lists of neighbours, the order is then no help.
    if (shape_->is_weighted) random_.shuffle(arcs_);
    if (model_.of(body).direction >= 0) return;
    for (Arc& arc : arcs_) std::swap(arc.from, arc.to);
  }

  Int value(const State& state, const Field& field, Range range, Int wish) override {
    const Progress& progress = state.progress[field.block];
    if (shape_ != nullptr && mentions(layout_.to->high, field.id))
      return size(state, field, range, wish);
    if (names_parents(model_, field)) return range.high;
    if (is_place(model_, field)) {
      // A few queries are left as they are, or all answers would be one.
      if (model_.is_edge_end(field) || (progress.row > 0 && random_.one_in(8))) return wish;
      const Layout::Use use = layout_.uses[field.id];
      const bool is_source = use == Layout::Use::kOther && shape_ != nullptr && shape_->is_weighted;
      return use == Layout::Use::kFirst || is_source ? range.low : range.high;
    }
    // One kind of row joins vertices. Which one is not known, so each seed tries its own.
    if (is_kind_of_row(field) && progress.row + 1 < vertices_.width())
      return Random(joining_).within(range);
    return wish;
  }

  std::vector<Int> numbers(const Field& field, Range range, std::size_t count) override {
    if (!field.is_scalar())
      return std::vector<Int>(names_parents(model_, field) ? count : 0, range.high);
    std::vector<Int> numbers;
    const Layout::Use use = layout_.uses[field.id];
    if (is_in_edges(field) && use != Layout::Use::kOther) {
      for (const Arc& arc : arcs_) {
        numbers.push_back(use == Layout::Use::kWeight
                              ? arc.weight
                              : vertices_.low + (use == Layout::Use::kFirst ? arc.from : arc.to));
      }
    } else if (is_kind_of_row(field) || (is_place(model_, field) && !model_.is_edge_end(field))) {
      State row(model_);
      for (Int& index = row.progress[field.block].row; std::cmp_less(index, count); ++index)
        numbers.push_back(value(row, field, range, random_.within(range)));
    }
    return numbers;
  }

 private:
  [[nodiscard]] Int heaviest() const {
    return layout_.weight == nullptr ? 1 : layout_.weight->bounds.high;
  }
  [[nodiscard]] bool is_in_edges(const Field& field) const {
    return shape_ != nullptr && field.block == layout_.edges->id;
  }
  [[nodiscard]] bool is_kind_of_row(const Field& field) const {
    return is_in_edges(field) && field.id == layout_.edges->fields[0] &&
           model_.of(field).bounds.width() <= 4;
  }
  [[nodiscard]] Range vertices_at(const State& state, Id known) const {
    const Outlook outlook{model_, &state, known};
    return {kAnyInt.clamp(estimate(layout_.from->low, outlook).low),
            kAnyInt.clamp(estimate(layout_.to->high, outlook).high)};
  }

  // Short and heavy, so that they change little.
  void add_heavy_arcs(Int vertices, std::size_t count) {
    KeySet taken;
    for (const Arc& arc : arcs_) taken.insert(edge_key(arc.from, arc.to));
    for (Int gap = 1; gap < vertices && arcs_.size() < count; ++gap) {
      for (Int to = gap; to < vertices; ++to) {
        if (taken.insert(edge_key(to - gap, to))) arcs_.push_back({to - gap, to, heaviest()});
      }
    }
  }

  const Model& model_;
  Random& random_;
  const GraphShape* shape_;
  Layout layout_;
  std::uint64_t joining_;
  Range vertices_;
  Arcs arcs_;
};

bool suits_layout(const Model& model, const Layout& layout, const GraphShape& shape) {
  if (layout.edges == nullptr) return false;
  const Wide size =
      std::min<Wide>(layout.to->bounds.high, estimate(layout.edges->count, {model}).high + 1);
  const bool is_tree = layout.edges->graph && layout.edges->graph->tree;
  return size >= shape.fewest_vertices && (shape.suits_trees || !is_tree) &&
         (!shape.is_weighted || layout.weight != nullptr);
}

}  // namespace

std::vector<Attack> graph_attacks(const Model& model) {
  const Layout layout(model);
  std::vector<Attack> attacks;
  const auto add = [&](std::string_view name, const GraphShape* shape) {
    attacks.push_back({name, [&model, shape](Random& random) {
                         return std::make_unique<GraphAttack>(model, random, shape);
                       }});
  };
  for (const GraphShape& shape : kGraphShapes) {
    if (suits_layout(model, layout, shape)) add(shape.name, &shape);
  }
  const bool has_parents = std::ranges::any_of(model.fields, [&](const Field& field) {
    return names_parents(model, field) && model.of(field).bounds.high + 1 >= kShallowestChain;
  });
  // After a graph, the chains have asked these already.
  const bool has_graph = layout.edges != nullptr && layout.edges->graph;
  if (has_parents) {
    add("parent-chain", nullptr);
  } else if (!has_graph && layout.widest_query >= kFewestToSlowDown) {
    add("widest-queries", nullptr);
  }
  return attacks;
}

}  // namespace judge::spec
