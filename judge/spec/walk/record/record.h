// An input as a tree that can be edited, and the source that plays it back.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "judge/spec/walk/walker.h"

namespace judge::spec {

// A row has one item for each slot of its block, a repeat one for each row, an array one for each
// element or row, and a word one for each character. A TreeNode's element has one, its depth.
struct Node {
  Int number = 0;
  std::vector<Node> items;
};

[[nodiscard]] Node word_node(const std::string& word);
[[nodiscard]] std::string word_of(const Node& node);

// The rows of `block` under `row`, which is a row of its ancestor `from`.
[[nodiscard]] std::vector<Node*> rows_under(const Model& model, Node& row, Id from, Id block);
// Each number or word of `field` under `row`.
[[nodiscard]] std::vector<Node*> values_under(const Model& model, Node& row, Id from,
                                              const Field& field);

// How many values an input has, then how far they are from zero. Shrinking always lowers it.
using Weight = std::pair<Int, Wide>;

class Recorder : public Sink {
 public:
  explicit Recorder(const State& state);

  void line(const Line& line, const Form& form) override;
  void begin_row(const Repeat& body) override;
  void end_repeat(const Repeat& body, Int rows) override;

  Node root;
  Weight weight;

 private:
  Node element(const Field& field, const Value& value, std::size_t index);

  const State& state_;
  std::vector<Node*> rows_;  // The current one of each block.
};

// Bends an edited record to the spec: values move to the nearest that the rules allow, and arrays
// are cut and padded. What is still wrong, the walker refuses.
class Replayer : public Source {
 public:
  Replayer(State& state, const Node& root);

  Int scalar(const Field& field, Range range) override;
  void array(const Field& field, Value& value) override;
  std::size_t form(const Line& line) override;
  bool begin_row(const Repeat& body) override;

 private:
  void fit_length(const Field& field, Range range, std::string& word) const;

  State& state_;
  std::vector<const Node*> rows_;
};

}  // namespace judge::spec
