// What each element of an array may hold.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/spec/analysis/estimate.h"

namespace judge::spec {

// Elements count from 0, row by row. The array's shape must be in the state.
class Cells {
 public:
  Cells(State& state, const Field& field);

  // Gives the array's named indices the values that they have at this element.
  void point_at(std::size_t index);
  // Does so too. A fixed cell's range is its one value.
  [[nodiscard]] Range range(std::size_t index);
  // Whether a border or a diagonal sets it. Such a cell is free of the array's other rules.
  [[nodiscard]] bool is_fixed(std::size_t index) const {
    return (border && is_on_border(index)) || (diagonal && index / columns_ == index % columns_);
  }
  // The indices of the fixed cells. Some may be listed twice.
  [[nodiscard]] std::vector<std::size_t> all_fixed() const;
  [[nodiscard]] bool is_on_border(std::size_t index) const;
  // The cell that a symmetric grid wants equal to this one, or else the same.
  [[nodiscard]] std::size_t mirror(std::size_t index) const;

  std::optional<Int> border;
  std::optional<Int> diagonal;

 private:
  State& state_;
  const Field& field_;
  const FieldFacts& facts_;
  std::size_t rows_;
  std::size_t columns_;
  bool is_symmetric_;
};

// The characters of a lone word, or of an array of letters.
[[nodiscard]] std::string text_of(const Field& field, const Value& value);
void set_text(const Field& field, Value& value, std::string text);

// The elements of a field that rearranges another, as integers in their order.
class Rearrangement {
 public:
  Rearrangement(const State& state, const Field& field, Id other);

  [[nodiscard]] std::vector<Int> pool() const { return keys_of(other_, source_); }
  [[nodiscard]] std::vector<Int> keys(const Value& value) const { return keys_of(field_, value); }
  void assign(Value& value, std::vector<Int> keys) const;

 private:
  [[nodiscard]] std::vector<Int> keys_of(const Field& field, const Value& value) const;

  const Field& field_;
  const Field& other_;
  const Value& source_;
  std::vector<std::string> words_;  // Those of an array, in order.
};

}  // namespace judge::spec
