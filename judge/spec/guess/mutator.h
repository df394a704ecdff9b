// Edits an input through its record, so that the result is valid by construction.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/guess/hunches.h"
#include "judge/spec/walk/record/record.h"

namespace judge::spec {

// Nothing if the input is not valid.
[[nodiscard]] std::optional<Node> record_of(const Model& model, std::string_view input);

// Each gives another valid input, or nothing if a few tries find none.
class Mutator {
 public:
  Mutator(const Model& model, Random& random, const Caps& caps, const Constants& constants,
          std::string_view input);

  [[nodiscard]] std::optional<std::string> change();
  // Makes one number follow from others, even later ones: a target becomes a sum of elements.
  [[nodiscard]] std::optional<std::string> plant();
  [[nodiscard]] std::optional<std::string> equate(Operands wanted);

 private:
  template <typename Edit>
  std::optional<std::string> first_valid(Edit edit);
  [[nodiscard]] std::optional<std::string> replay();

  std::vector<Node*> values_of(const Field& field);
  Range range_of(const Field& field);
  void edit_any();
  void resize(const Field& size);
  void grow(const Field& size, Node& row);
  void duplicate_item(Node& list);
  std::string echo_of_a_word();
  void edit_word(const Field& field, Node& word);
  void relate(const Field& field);
  bool substitute(Int from, Int to);
  void shift(Wide difference);

  const Model& model_;
  Random& random_;
  Caps caps_;
  const Constants& constants_;
  std::string_view input_;
  std::optional<Node> original_;
  Node root_;
  std::vector<const Field*> fields_;  // Those that an edit may change.
};

}  // namespace judge::spec
