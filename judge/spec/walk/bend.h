// Moves the values of an array or a word, as little as it can, until they meet its own rules.
#pragma once

#include <vector>

#include "judge/spec/walk/lookahead.h"

namespace judge::spec {

// Each number comes into its own range, to a value that `ahead` allows, and into its place in the
// field's arrangement. The numbers are an array, its words' lengths, or a value's rows.
void bend_numbers(State& state, const Field& field, Lookahead ahead, std::vector<Int>& numbers);

// Applies the rules on the whole, such as a border or balance.
void bend_to_rules(State& state, const Field& field, Value& value);

// Sorts the elements if the field has an order.
template <typename Element>
void put_in_order(const Field& field, std::vector<Element>& elements) {
  if (!field.is_ordered()) return;
  if (!std::ranges::is_sorted(elements)) std::ranges::sort(elements);
  if (field.is_falling()) std::ranges::reverse(elements);
}

}  // namespace judge::spec
