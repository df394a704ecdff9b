// Checks the rules that span many values, one value at a time.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "judge/spec/key_set.h"
#include "judge/spec/syntax.h"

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

// `distinct`, `sorted` and `increasing`.
class ArrangementCheck {
 public:
  void reset();
  Complaint add(const Field& field, Int number);
  Complaint add(const Field& field, const std::string& word);

 private:
  bool started_ = false;
  Int last_number_ = 0;
  std::string last_word_;
  KeySet numbers_;
  std::unordered_set<std::string> words_;
};

// The same for an edge and its reverse. The ends count from 0.
[[nodiscard]] inline std::uint64_t edge_key(Int from, Int to) {
  return static_cast<std::uint64_t>(std::min(from, to)) << 32 |
         static_cast<std::uint64_t>(std::max(from, to));
}

// `tree`, `simple`, `connected` and `dag`.
class GraphCheck {
 public:
  Complaint begin(const Graph& graph, Range vertices, Int most_edges);
  Complaint add(Int from, Int to);
  Complaint end();

 private:
  bool has_cycle();

  Graph graph_;
  Range vertices_;
  Wide components_ = 0;
  DisjointSets sets_;
  KeySet keys_;
  std::vector<std::pair<Int, Int>> arcs_;
};

}  // namespace judge::spec
