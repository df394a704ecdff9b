#include "judge/spec/relations.h"

#include <algorithm>
#include <array>

namespace judge::spec {
namespace {

template <typename Element>
Complaint check_order(Order order, const Element& last, const Element& next) {
  if (order == Order::kSorted && next < last)
    return "is below the value before it, but must be sorted";
  if (order == Order::kIncreasing && next <= last)
    return "is not above the value before it, but must be increasing";
  return {};
}

constexpr Complaint kRepeated = "repeats an earlier value, but must be distinct";

}  // namespace

std::size_t DisjointSets::find(std::size_t member) {
  while (parents_[member] >= 0) {
    const auto parent = static_cast<std::size_t>(parents_[member]);
    if (parents_[parent] >= 0) parents_[member] = parents_[parent];
    member = parent;
  }
  return member;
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

void ArrangementCheck::reset() {
  started_ = false;
  numbers_.clear();
  if (!words_.empty()) words_ = std::unordered_set<std::string>();
}

Complaint ArrangementCheck::add(const Field& field, Int number) {
  if (field.order == Order::kAny)
    return numbers_.insert(static_cast<std::uint64_t>(number)) ? "" : kRepeated;
  const Int last = std::exchange(last_number_, number);
  return std::exchange(started_, true) ? check_order(field.order, last, number) : "";
}

Complaint ArrangementCheck::add(const Field& field, const std::string& word) {
  if (field.order == Order::kAny) return words_.insert(word).second ? "" : kRepeated;
  const std::string last = std::exchange(last_word_, word);
  return std::exchange(started_, true) ? check_order(field.order, last, word) : "";
}

Complaint GraphCheck::begin(const Graph& graph, Range vertices, Int most_edges) {
  graph_ = graph;
  vertices_ = vertices;
  components_ = std::max<Wide>(vertices.width(), 0);
  keys_.clear();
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
  if (graph_.dag) arcs_.emplace_back(from, to);
  return {};
}

Complaint GraphCheck::end() {
  if ((graph_.tree || graph_.connected) && components_ > 1) return "the graph is not connected";
  return graph_.dag && has_cycle() ? "the edges have a cycle, but must form a dag" : "";
}

// Takes away arcs that nothing leads to. A vertex is named by the index of its first arc.
bool GraphCheck::has_cycle() {
  std::ranges::sort(arcs_);
  const std::size_t count = arcs_.size();
  std::vector<std::size_t> heads(count);
  std::vector<std::size_t> incoming(count + 1);
  for (std::size_t arc = 0; arc < count; ++arc) {
    const auto next = std::ranges::lower_bound(arcs_, std::pair<Int, Int>(arcs_[arc].second, 0));
    const bool goes_on = next != arcs_.end() && next->first == arcs_[arc].second;
    ++incoming[heads[arc] = goes_on ? static_cast<std::size_t>(next - arcs_.begin()) : count];
  }
  std::vector<std::size_t> ready;
  for (std::size_t arc = 0; arc < count; ++arc) {
    if (incoming[arc] == 0 && (arc == 0 || arcs_[arc - 1].first != arcs_[arc].first))
      ready.push_back(arc);
  }
  std::size_t removed = 0;
  while (!ready.empty()) {
    const std::size_t first = ready.back();
    ready.pop_back();
    for (std::size_t arc = first; arc < count && arcs_[arc].first == arcs_[first].first; ++arc) {
      ++removed;
      if (--incoming[heads[arc]] == 0 && heads[arc] != count) ready.push_back(heads[arc]);
    }
  }
  return removed < count;
}

}  // namespace judge::spec
