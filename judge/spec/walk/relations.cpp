#include "judge/spec/walk/relations.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "judge/spec/walk/text/writer.h"

namespace judge::spec {
namespace {

constexpr Complaint kRepeated = "repeats an earlier value, but must be distinct";

// The heads of the arcs, by their tails.
class Successors {
 public:
  Successors(std::size_t vertices, const std::vector<Edge>& arcs)
      : starts_(vertices + 1), heads_(arcs.size()) {
    for (const Edge& arc : arcs) ++starts_[arc.first];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const auto& [from, to] : arcs) heads_[--starts_[from]] = to;
  }

  [[nodiscard]] std::span<const Vertex> of(Vertex tail) const {
    return {heads_.data() + starts_[tail], heads_.data() + starts_[tail + 1]};
  }

 private:
  std::vector<Vertex> starts_;
  std::vector<Vertex> heads_;
};

}  // namespace

std::size_t DisjointSets::find(std::size_t member) {
  // Arithmetic in place of a branch, since how deep a member lies cannot be predicted. Nearly all
  // lie within three steps.
  const auto above = [&](std::int32_t node) {
    const std::int32_t parent = parents_[static_cast<std::size_t>(node)];
    return parent ^ ((parent ^ node) & (parent >> 31));
  };
  std::int32_t root = above(above(above(static_cast<std::int32_t>(member))));
  while (parents_[static_cast<std::size_t>(root)] >= 0) root = above(root);
  return static_cast<std::size_t>(root);
}

bool DisjointSets::unite(std::size_t left, std::size_t right) {
  left = find(left);
  right = find(right);
  if (left == right) return false;
  // The larger set's root stays. Chosen by index, as a branch here cannot be predicted.
  const std::array roots{left, right};
  const std::size_t larger = parents_[left] > parents_[right] ? 1 : 0;
  parents_[roots[larger]] = parents_[left] + parents_[right];
  parents_[roots[1 - larger]] = static_cast<std::int32_t>(roots[larger]);
  return true;
}

void ArrangementCheck::reset(const Field& field, std::size_t expected) {
  arrangement_ = field.arrangement;
  last_number_.reset();
  last_word_.reset();
  if (!field.is_ordered() && !field.is_word()) numbers_.reset(expected);
  if (!words_.empty()) words_ = std::unordered_set<std::string>();
}

template <typename Element>
Complaint ArrangementCheck::add_in_order(std::optional<Element>& last, const Element& next,
                                         bool keep) const {
  const bool unique = arrangement_.unique;
  if (last && arrangement_.order == Arrangement::Order::kRising) {
    if (unique && next <= *last) return "is not above the value before it, but must be increasing";
    if (next < *last) return "is below the value before it, but must be sorted";
  } else if (last) {
    if (unique && next >= *last) return "is not below the value before it, but must be decreasing";
    if (next > *last) return "is above the value before it, but must be nonincreasing";
  }
  if (keep) last = next;
  return {};
}

Complaint ArrangementCheck::add(Int number, bool keep) {
  if (arrangement_.order != Arrangement::Order::kAny)
    return add_in_order(last_number_, number, keep);
  return numbers_.insert(static_cast<std::uint64_t>(number), keep) ? "" : kRepeated;
}

Complaint ArrangementCheck::add(const std::string& word, bool keep) {
  if (arrangement_.order != Arrangement::Order::kAny) return add_in_order(last_word_, word, keep);
  return (keep ? words_.insert(word).second : !words_.contains(word)) ? "" : kRepeated;
}

RowSet::RowSet(const State& state, const DistinctRows& rule) : state_(state), rule_(rule) {
  Wide rows = 1;
  for (const Id id : rule.fields) {
    rows = std::min(rows, Wide{1} << 62) * state.model.field_facts[id].bounds.width();
    packs_ = packs_ && state.model.fields[id].is_scalar() && rows < Wide{1} << 62;
  }
}

void RowSet::reset(std::size_t expected) {
  if (packs_) numbers_.reset(expected);
  if (!texts_.empty()) texts_ = std::unordered_set<std::string>();
}

bool RowSet::add(bool keep) {
  if (packs_) {
    Int key = 0;
    for (const Id id : rule_.fields) {
      const Range bounds = state_.model.field_facts[id].bounds;
      key = key * (bounds.high - bounds.low + 1) + (state_.values[id].number - bounds.low);
    }
    return numbers_.insert(static_cast<std::uint64_t>(key), keep);
  }
  std::string key;
  for (const Id id : rule_.fields) {
    append_field(key, state_.model.fields[id], state_.values[id]);
    key += '\t';
  }
  return keep ? texts_.insert(std::move(key)).second : !texts_.contains(key);
}

Complaint GraphCheck::begin(const Graph& graph, Range vertices, Int most_edges,
                            std::size_t expected) {
  graph_ = graph;
  vertices_ = vertices;
  components_ = std::max<Wide>(vertices.width(), 0);
  if (graph.simple) keys_.reset(expected);
  arcs_.clear();
  if (components_ > (Wide{1} << 32)) return "a graph may have at most 2^32 vertices";
  if (!graph.tree && !graph.connected) return {};
  if (components_ - 1 > most_edges) return "there are too few edges to connect the vertices";
  if (components_ > kMaxValues) return "a connected graph may have at most 30,000,000 vertices";
  sets_.reset(static_cast<std::size_t>(components_));
  return {};
}

Complaint GraphCheck::add(Int from, Int to) {
  if (!vertices_.contains(to)) return "leads to a vertex that does not exist";
  from -= vertices_.low;
  to -= vertices_.low;
  if (from == to && graph_.simple) return "is a loop, but the graph must be simple";
  if (from == to && graph_.dag) return "is a loop, but the graph must be a dag";
  if (graph_.simple && !keys_.insert(edge_key(from, to)))
    return "is given twice, but the graph must be simple";
  if (graph_.tree || graph_.connected) {
    if (sets_.unite(static_cast<std::size_t>(from), static_cast<std::size_t>(to))) {
      --components_;
    } else if (graph_.tree) {
      return "closes a cycle, but the edges must form a tree";
    }
  }
  if (graph_.dag || graph_.rooted) arcs_.emplace_back(from, to);
  return {};
}

Complaint GraphCheck::end() {
  if ((graph_.tree || graph_.connected) && components_ > 1) return "the graph is not connected";
  if (graph_.rooted && !is_rooted()) return "the first vertex does not reach all the others";
  return graph_.dag && has_cycle() ? "the edges have a cycle, but must form a dag" : "";
}

bool GraphCheck::is_rooted() const {
  if (vertices_.empty()) return true;
  std::vector<bool> seen(static_cast<std::size_t>(vertices_.width()));
  const Successors successors(seen.size(), arcs_);
  std::vector<Vertex> reached{0};
  seen[0] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Vertex head : successors.of(reached[next])) {
      if (!seen[head]) reached.push_back(head);
      seen[head] = true;
    }
  }
  return reached.size() == seen.size();
}

// Takes away vertices that nothing leads to.
bool GraphCheck::has_cycle() {
  auto count = static_cast<std::size_t>(std::max<Wide>(vertices_.width(), 0));
  if (count > 8 * arcs_.size()) {
    // Most vertices have no edge, so the others are numbered afresh.
    std::vector<Vertex> used;
    for (const auto& [from, to] : arcs_) used.insert(used.end(), {from, to});
    std::ranges::sort(used);
    const auto rank = [&](Vertex vertex) {
      return static_cast<Vertex>(std::ranges::lower_bound(used, vertex) - used.begin());
    };
    for (Edge& arc : arcs_) arc = {rank(arc.first), rank(arc.second)};
    count = used.size();
  }
  std::vector<Vertex> incoming(count);
  for (const Edge& arc : arcs_) ++incoming[arc.second];
  const Successors successors(count, arcs_);
  std::vector<Vertex> removed;
  removed.reserve(count);
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    if (incoming[vertex] == 0) removed.push_back(static_cast<Vertex>(vertex));
  }
  for (std::size_t next = 0; next < removed.size(); ++next) {
    for (const Vertex head : successors.of(removed[next])) {
      if (--incoming[head] == 0) removed.push_back(head);
    }
  }
  return removed.size() < count;
}

}  // namespace judge::spec
