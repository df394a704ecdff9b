// Checks the rules that span many values, one value at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "judge/spec/analysis/state.h"
#include "judge/spec/walk/key_set.h"

namespace judge::spec {

class DisjointSets {
 public:
  void reset(std::size_t size) { parents_.assign(size, -1); }
  std::size_t find(std::size_t member);
  bool unite(std::size_t left, std::size_t right);  // False if they were in one set.

 private:
  std::vector<std::int32_t> parents_;  // A root holds its set's size, negated.
};

// Every check returns what is wrong, or nothing.
using Complaint = std::string_view;

// `distinct`, `sorted` and their like. A value that is refused, or only tried, is not kept.
class ArrangementCheck {
 public:
  void reset(const Field& field, std::size_t expected);
  Complaint add(Int number, bool keep = true);
  Complaint add(const std::string& word, bool keep = true);

 private:
  template <typename Element>
  Complaint add_in_order(std::optional<Element>& last, const Element& next, bool keep) const;

  Arrangement arrangement_;
  std::optional<Int> last_number_;
  std::optional<std::string> last_word_;
  KeySet numbers_;
  std::unordered_set<std::string> words_;
};

// `distinct(x, y)`, on the values that the state holds.
class RowSet {
 public:
  RowSet(const State& state, const DistinctRows& rule);

  void reset(std::size_t expected);
  bool add(bool keep = true);  // False if the row was there already.

 private:
  const State& state_;
  const DistinctRows& rule_;
  bool packs_ = true;  // Whether a row fits one integer.
  KeySet numbers_;
  std::unordered_set<std::string> texts_;
};

// The same for an edge and its reverse. The ends count from 0.
[[nodiscard]] inline std::uint64_t edge_key(Int from, Int to) {
  return static_cast<std::uint64_t>(std::min(from, to)) << 32 |
         static_cast<std::uint64_t>(std::max(from, to));
}

// Narrow, since work on a large graph is bound by the cache. GraphCheck allows no more vertices.
using Vertex = std::uint32_t;
using Edge = std::pair<Vertex, Vertex>;

// `tree`, `simple`, `connected`, `dag` and `rooted`.
class GraphCheck {
 public:
  Complaint begin(const Graph& graph, Range vertices, Int most_edges, std::size_t expected);
  [[gnu::always_inline]] void prefetch(Int from, Int to) const {
    if (vertices_.contains(from) && vertices_.contains(to))
      keys_.prefetch(edge_key(from - vertices_.low, to - vertices_.low));
  }
  Complaint add(Int from, Int to);
  Complaint end();

 private:
  bool has_cycle();
  [[nodiscard]] bool is_rooted() const;

  Graph graph_;
  Range vertices_;
  Wide components_ = 0;
  DisjointSets sets_;
  KeySet keys_;
  std::vector<Edge> arcs_;
};

}  // namespace judge::spec
