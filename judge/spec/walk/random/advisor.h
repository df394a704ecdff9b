// Tells the generator which values to wish for. The generator bends each wish to the spec's rules,
// and goes on without advice where that fails.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/analysis/state.h"

namespace judge::spec {

// By default it has no opinion. Ranges are those that the plan's caps leave.
class Advisor {
 public:
  virtual ~Advisor() = default;

  // `wish` is the generator's own. A word's length is a size, and a line's alternative is a value.
  virtual Int size(const State& /*state*/, const Field& /*field*/, Range /*range*/, Int wish) {
    return wish;
  }
  virtual Int value(const State& /*state*/, const Field& /*field*/, Range /*range*/, Int wish) {
    return wish;
  }

  virtual void begin_repeat(const State& /*state*/, const Repeat& /*body*/) {}
  // An array, or a value's rows: `count` numbers, or none for no opinion.
  virtual std::vector<Int> numbers(const Field& /*field*/, Range /*range*/, std::size_t /*count*/) {
    return {};
  }
  // The same for characters. Only a word may come back with another length.
  virtual std::string text(const Field& /*field*/, std::string_view /*alphabet*/,
                           std::size_t /*count*/) {
    return {};
  }
};

// Whether a cap on values holds for the field.
[[nodiscard]] bool takes_value_cap(const Model& model, const Field& field);
// The part of `range` that such a cap leaves, with room for `count` values if they must differ.
[[nodiscard]] Range under_value_cap(const Model& model, const Field& field, Range range, Int cap,
                                    Int count);

// What 1 is held as: 100 for a real with two decimals.
[[nodiscard]] Int unit_of(const Field& field);
// The characters that a word or a letter may hold.
[[nodiscard]] std::string alphabet_of(const Field& field);

}  // namespace judge::spec
