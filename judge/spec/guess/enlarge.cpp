// Blows a small input up to the limits, and keeps its pattern.
#include <algorithm>
#include <cstdint>
#include <span>

#include "judge/spec/guess.h"
#include "judge/spec/guess/mutator.h"
#include "judge/spec/walk/random/attempts.h"

namespace judge::spec {
namespace {

class Enlarger : public Advisor {
 public:
  enum class Way : std::uint8_t { kTile, kRuns, kSlopes };

  Enlarger(const Model& model, Node& root, Way way)
      : model_(model), way_(way), samples_(model.fields.size()) {
    for (const Field& field : model.fields) {
      if (!model.in_input(field) || field.is_index() || model.is_edge_end(field)) continue;
      Sample& sample = samples_[field.id];
      for (const Node* value : values_under(model, root, kInputBlock, field)) {
        for (const Node& part : field.is_word() ? std::span(value->items) : std::span(value, 1))
          sample.values.push_back(part.number);
      }
      if (!sample.values.empty())
        sample.span = {std::ranges::min(sample.values), std::ranges::max(sample.values)};
    }
  }

  Int value(const State& state, const Field& field, Range range, Int wish) override {
    const Progress& progress = state.progress[field.block];
    if (progress.rows == 1 || samples_[field.id].values.empty()) return wish;
    return element(field, range, progress.row, progress.rows);
  }

  std::vector<Int> numbers(const Field& field, Range range, std::size_t count) override {
    std::vector<Int> numbers(samples_[field.id].values.empty() ? 0 : count);
    for (Int index = 0; Int & number : numbers)
      number = element(field, range, index++, std::ssize(numbers));
    return numbers;
  }

  std::string text(const Field& field, std::string_view alphabet, std::size_t count) override {
    std::string text;
    for (const Int code : numbers(field, kAnyInt, count))
      text += field.is_word() ? static_cast<char>(code) : alphabet[static_cast<std::size_t>(code)];
    return text;
  }

 private:
  struct Sample {
    std::vector<Int> values;
    Range span;
  };

  [[nodiscard]] Int element(const Field& field, Range range, Int index, Int count) const {
    const auto& [values, span] = samples_[field.id];
    const Int length = std::ssize(values);
    const auto at = [&values = values, length](Int place) {
      return values[static_cast<std::size_t>(place % length)];
    };
    const Int plain = at(way_ == Way::kTile ? index : index * length / count);
    const bool is_scaled = way_ == Way::kSlopes || model_.of(field).is_position;
    if (!is_scaled || !field.is_number() || field.role != Field::Role::kValue || span.width() == 1)
      return plain;
    const auto scaled = [&, &span = span](Int number) {
      constexpr Wide kParts = Wide{1} << 32;  // The product of two widths may not fit.
      const Wide parts = (Wide{number} - span.low) * kParts / (span.width() - 1);
      return range.low + (range.width() - 1) * parts / kParts;
    };
    if (way_ != Way::kSlopes) return range.clamp(scaled(plain));
    const Int along = index * (length - 1);
    const Wide from = scaled(at(along / count));
    return range.clamp(from + (scaled(at(along / count + 1)) - from) * (along % count) / count);
  }

  const Model& model_;
  Way way_;
  std::vector<Sample> samples_;  // By field.
};

}  // namespace

std::string enlarge(const Spec& spec, std::string_view input, std::uint64_t seed) {
  std::optional<Node> root = record_of(spec.model(), input);
  if (!root) return guess(spec, seed, {.reached = true}, {});
  Random random(seed);
  Enlarger enlarger(spec.model(), *root, static_cast<Enlarger::Way>(seed % 3));
  return generate_planned(spec.model(), random,
                          {.sizes = Plan::Sizes::kHighest,
                           .fill = Fill::kRandom,
                           .skeleton = static_cast<Skeleton>(seed % kSkeletonNames.size()),
                           .values_are_sizes = !largest_size(spec),
                           .advisor = &enlarger});
}

}  // namespace judge::spec
