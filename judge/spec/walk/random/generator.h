// The source that makes values up.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/spec/walk/random/advisor.h"
#include "judge/spec/walk/random/shapes.h"
#include "judge/spec/walk/walker.h"

namespace judge::spec {

// How one input is to look.
struct Plan {
  enum class Sizes : std::uint8_t { kLowest, kUpToCap, kAtCap, kHighest };
  enum class Tests : std::uint8_t { kOne, kMany, kSome };

  Sizes sizes = Sizes::kUpToCap;
  Int cap = kAnyInt.high;
  Tests tests = Tests::kOne;  // At the cap or the limits.
  // The contender that the others make way for. Without one they share alike.
  std::optional<Id> favourite;
  Fill fill = Fill::kLeaning;
  Skeleton skeleton = Skeleton::kRandom;  // With kLeaning, each graph draws its own.
  bool small_values = false;              // Whether the cap holds for lone values too.
  bool values_are_sizes = false;          // Whether lone values go to the bound that sizes would.
  Int value_cap = kAnyInt.high;           // See under_value_cap().
  Advisor* advisor = nullptr;

  [[nodiscard]] bool is_at_top() const { return sizes >= Sizes::kAtCap; }
};

class Generator : public Source {
 public:
  Generator(State& state, Random& random);

  // Prepares the next walk.
  void follow(const Plan& plan);
  // The sizes that made the place where the last walk ended as large as it was, in their order.
  [[nodiscard]] std::vector<Id> sizes_at_fault() const;

  Int scalar(const Field& field, Range range) override;
  void array(const Field& field, Value& value) override;
  std::size_t form(const Line& line) override;
  void end_line(const Form& form) override;
  bool retry_line() override;
  void begin_repeat(const Repeat& body) override;
  bool begin_row(const Repeat& body) override;
  std::size_t table_rows(const Repeat& body, std::span<Int> cells) override;

  // By field: caps that outlast a plan, and the highest that each size was in the last walk.
  std::vector<Int> ceilings;
  std::vector<Int> peaks;

 private:
  // A field's values for all rows of the current repeat.
  struct Column {
    std::vector<Int> numbers;
    std::vector<std::string> words;
    bool is_final = false;  // Whether nothing will steer the numbers.
  };

  [[nodiscard]] std::size_t row_of(const Field& field) const {
    return static_cast<std::size_t>(state_.progress[field.block].row);
  }
  [[nodiscard]] Int cap_for(const Field& field) const;
  [[nodiscard]] Fill fill() const;
  Skeleton skeleton();
  [[nodiscard]] Range capped_values(const Field& field, Range range, Int count) const;

  // A line that is tried again gets no advice.
  [[nodiscard]] Advisor* advisor() const { return retries_ == 0 ? plan_.advisor : nullptr; }
  // In advisor.cpp. The numbers are in range, but may still need bending.
  bool take_advice(const Field& field, Range range, std::size_t count, std::vector<Int>& numbers);
  void take_advice(const Field& field, bool keeps_length, std::string& word);

  // Single values, in generator.cpp.
  [[gnu::noinline]] Int steered_scalar(const Field& field, Range range);
  Int steer(const Field& field, Int wish, Range range, bool fair);
  Int nearest_divisor(const Field& field, Int wish, Range range);
  Int propose_size(const Field& field, Range range);
  Int propose_value(const Field& field, Range range);
  Int own_size(const Field& field, Range range);
  Int own_value(const Field& field, Range range);
  Int highest_among_rivals(const Field& field, Range range);

  // In plan_arrays.cpp.
  void plan_array(const Field& field, Value& value);
  void plan_values(const Field& field, Range range, Fill shape, std::size_t count,
                   std::vector<Int>& numbers);
  void plan_rearrangement(const Field& field, Id other, Value& value);
  void plan_word_field(const Field& field, Value& value);
  std::vector<std::string> plan_words(const Field& field, std::size_t count,
                                      const std::vector<Int>& lengths,
                                      std::vector<const Pattern*>* classes);

  // In plan_rows.cpp.
  void plan_column(const Field& field, std::size_t count);
  void plan_graph(const Repeat& body, const Graph& graph, std::size_t count);
  void plan_distinct_rows(const DistinctRows& rule, std::size_t count);
  bool draw_row(const DistinctRows& rule, std::optional<std::size_t> planned);

  State& state_;
  const Model& model_;
  Random& random_;
  Plan plan_;
  bool fair_ = true;                         // Whether rows share a total evenly.
  std::optional<std::uint64_t> tests_seed_;  // Keeps "some tests" one number in every attempt.
  int retries_ = 0;
  Int spent_before_line_ = 0;
  std::vector<Column> columns_;    // By field.
  std::vector<Int> spent_before_;  // By block: when its rows began.
  // The latest that were begun.
  Id block_ = kInputBlock;
  const Field* field_ = nullptr;
};

}  // namespace judge::spec
