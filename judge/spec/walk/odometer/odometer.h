// The source that takes every path through a spec in turn. Each choice of a walk is one digit.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/spec/walk/lexicon.h"
#include "judge/spec/walk/random.h"
#include "judge/spec/walk/walker.h"

namespace judge::spec {

class Odometer : public Source {
 public:
  // When `counting`, a value that no rule depends on is not turned through; weight() is
  // multiplied by its number of choices instead.
  Odometer(State& state, bool counting);

  // Prepares the next walk, skipping all that begin with the choices of a walk that was cut short.
  // False after the last.
  [[nodiscard]] bool advance();
  // Prepares a walk of random choices. Its weight is then an estimate of the number of inputs.
  void sample(Random& random);

  [[nodiscard]] long double weight() const { return weight_; }  // Of the last walk.
  [[nodiscard]] bool is_exact() const { return exact_; }
  // Whether the last walk wrote the same text as an earlier one.
  [[nodiscard]] bool is_duplicate() const { return duplicate_; }

  Int scalar(const Field& field, Range range) override;
  void array(const Field& field, Value& value) override;
  std::size_t form(const Line& line) override;

 private:
  struct Digit {
    Wide value = 0;
    Wide count = 0;
  };

  Wide digit(Wide count);
  Int choose(Range range);
  void choose_elements(const Field& field, Value& value, Range range, std::vector<Int>& chosen);
  Range narrow_by_totals(const Field& field, const Value& value, Range range,
                         std::vector<Wide>& sums) const;
  [[nodiscard]] Range viable(const Field& field, Range range) const;
  void choose_tree(Value& value);
  void choose_balanced(const Field& field, const std::string& pairs, Value& value);
  void choose_rearrangement(const Field& field, Id other, Value& value);
  void choose_words(const Field& field, Value& value);
  void weigh(const Field& field, long double choices, Wide count);

  State& state_;
  bool counting_;
  std::vector<std::optional<Lexicon>> lexicons_;  // By field.
  std::vector<Digit> digits_;
  std::size_t position_ = 0;
  Random* random_ = nullptr;
  long double weight_ = 1;
  bool exact_ = true;
  bool duplicate_ = false;
};

}  // namespace judge::spec
