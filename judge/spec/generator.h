// The source that makes values up.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/spec/shapes.h"
#include "judge/spec/walker.h"

namespace judge::spec {

// How one input is to look.
struct Plan {
  enum class Sizes : std::uint8_t { kLowest, kUpToCap, kAtCap, kHighest };
  enum class Tests : std::uint8_t { kOne, kMany, kSome };

  Sizes sizes = Sizes::kUpToCap;
  Int cap = kAnyInt.high;
  Tests tests = Tests::kOne;  // At the cap or the limits.
  Fill fill = Fill::kLeaning;
  Skeleton skeleton = Skeleton::kRandom;  // With kLeaning, each graph draws its own.
  bool small_values = false;              // Whether the cap holds for lone values too.
  bool values_are_sizes = false;          // Whether lone values go to the bound that sizes would.
};

class Generator : public Source {
 public:
  Generator(State& state, Random& random)
      : state_(state), random_(random), columns_(state.values.size()) {}

  void follow(const Plan& plan);

  Int scalar(const Field& field, Range range) override;
  void array(const Field& field, Value& value) override;
  std::size_t form(const Part& line) override { return random_.below(line.forms.size()); }
  void end_line(const Form& /*form*/) override { retries_ = 0; }
  bool retry_line() override;
  void begin_repeat(const Block& body) override;

 private:
  [[nodiscard]] Int cap_for(const Field& field) const;
  [[gnu::noinline]] Int steered_scalar(const Field& field, Range range);
  Int propose_size(const Field& field, Range range);
  Int propose_value(const Field& field, Range range);
  void plan_words(const Field& field, std::size_t count, std::vector<std::string>& words);

  struct Column {
    std::vector<Int> numbers;
    std::vector<std::string> words;
  };

  State& state_;
  Random& random_;
  Plan plan_;
  bool fair_ = true;  // Whether rows share a total evenly.
  int retries_ = 0;
  std::vector<Column> columns_;  // By field: its values for all rows of the current repeat.
};

}  // namespace judge::spec
