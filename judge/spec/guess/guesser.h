// The advisor behind guess().
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/guess/hunches.h"
#include "judge/spec/walk/random/advisor.h"

namespace judge::spec {

// For one input. As in swarm testing, each array, text and choice gets only a part of its domain.
class Guesser : public Advisor {
 public:
  Guesser(const Model& model, Random& random, const Constants& constants, bool is_at_top);

  Int size(const State& state, const Field& field, Range range, Int wish) override;
  Int value(const State& state, const Field& field, Range range, Int wish) override;
  std::vector<Int> numbers(const Field& field, Range range, std::size_t count) override;
  std::string text(const Field& field, std::string_view alphabet, std::size_t count) override;

 private:
  // The same in all of the field's rows.
  [[nodiscard]] Random habits_of(const Field& field) const { return Random(habits_ + field.id); }
  Int choose(const Progress& progress, const Field& field, Range range, Int wish);
  Range window(Range range, Int unit);
  void fill(Range range, Int unit, std::vector<Int>& numbers);
  std::string some_letters(const Field& field, std::string_view alphabet);
  std::string_view known_text(std::string_view alphabet);

  const Model& model_;
  Random& random_;
  const Constants& constants_;
  bool is_at_top_;
  std::uint64_t habits_;
  Hunches hunches_;
  std::vector<Int> last_numbers_;
  std::string last_text_, other_fields_text_;
  const Field* last_text_field_ = nullptr;
};

}  // namespace judge::spec
