// Attacks on hash tables, hashes, sorts and containers.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>

#include "judge/spec/analysis/estimate.h"
#include "judge/spec/guess/attacks.h"

namespace judge::spec {
namespace {

// libstdc++ hashes an integer to itself, and moves to the next of these when its buckets are full.
constexpr std::array<Int, 11> kBucketCounts{541,    1109,   2357,    5087,    10'273, 20'753,
                                            42'043, 85'229, 172'933, 351'061, 712'697};

// Keys of one bucket: enough to make the table grow to that many buckets, and no further.
std::vector<Int> keys_of_one_bucket(Range range, Int count) {
  // Negative keys are hashed as unsigned, which puts them in another bucket.
  range.low = range.clamp(0);
  Int step = 0;
  Int keys = 0;
  Int most_work = 0;
  for (std::size_t index = 1; index < kBucketCounts.size(); ++index) {
    const Int buckets = kBucketCounts[index];
    const Int chain = Range{0, std::min(count, buckets)}.clamp(range.width() / buckets);
    const Int work = (count - kBucketCounts[index - 1]) * chain;
    if (chain <= kBucketCounts[index - 1] || work <= most_work) continue;
    most_work = work;
    step = buckets;
    keys = chain;
  }
  std::vector<Int> numbers;
  for (Int index = 0; keys > 0 && index < count; ++index)
    numbers.push_back(range.low + index % keys * step);
  return numbers;
}

// CPython hashes a small integer to itself, and its probes for a key are fixed. These keys take
// the slots that one key probes, and then that key comes again and again.
std::vector<Int> keys_on_one_probe_path(Range range, Int count) {
  const Int target = range.clamp(0);
  // A dict has between a third and two thirds of its slots in use.
  const auto slots = static_cast<Int>(std::bit_floor(
      static_cast<std::uint64_t>(Range{1, count * 3 / 2}.clamp(Wide{range.high} - target))));
  const Int blockers = std::min(slots * 2 / 3 - 2, count / 2);
  if (target < 0) return {};
  std::vector<Int> numbers;
  for (Int slot = target % slots, perturb = target; std::ssize(numbers) < blockers;) {
    numbers.push_back(target + 1 + static_cast<Int>(remainder_of(Wide{slot} - target - 1, slots)));
    perturb >>= 5;
    slot = (5 * slot + perturb + 1) % slots;
  }
  numbers.resize(static_cast<std::size_t>(count), target);
  return numbers;
}

std::vector<Int> values_of_ranks(Range range, std::vector<Int> ranks) {
  const Int count = std::ssize(ranks);
  for (Int& rank : ranks) rank = range.clamp(range.low + range.width() * rank / count);
  return ranks;
}

// The middle element of each part is its largest.
std::vector<Int> middle_pivot_killer(Range range, Int count) {
  std::vector<Int> ranks(static_cast<std::size_t>(count));
  std::iota(ranks.begin(), ranks.end(), 0);
  for (std::size_t last = 2; last < ranks.size(); ++last) std::swap(ranks[last], ranks[last / 2]);
  return values_of_ranks(range, std::move(ranks));
}

// Musser's sequence: the median of each part's first, middle and last is its second smallest.
std::vector<Int> median_of_three_killer(Range range, Int count) {
  const Int half = count / 4 * 2;
  std::vector<Int> ranks;
  for (Int at = 0; at < half; ++at) ranks.push_back(at % 2 == 0 ? at : half + at - 1);
  for (Int at = 0; at < half; ++at) ranks.push_back(2 * at + 1);
  while (std::ssize(ranks) < count) ranks.push_back(std::ssize(ranks));
  return values_of_ranks(range, std::move(ranks));
}

struct ListShape {
  std::string_view name;
  std::vector<Int> (*make)(Range range, Int count);
  Int narrowest;  // The least that the range must hold.
  bool needs_any_order;
  bool needs_repeats;
  Int length_step;  // The length should be a multiple of it.
};

constexpr std::array<ListShape, 4> kListShapes{{
    {"anti-unordered-map", keys_of_one_bucket, 1'000'000, false, false, 1},
    {"anti-dict", keys_on_one_probe_path, kFewestToSlowDown, true, true, 1},
    {"anti-middle-pivot", middle_pivot_killer, kFewestToSlowDown, true, false, 1},
    {"anti-median-of-three", median_of_three_killer, kFewestToSlowDown, true, false, 4},
}};

// How many values an array has at most, or a lone value over the rows of its repeat.
Wide most_in_list(const Model& model, const Field& field) {
  if (!field.dimensions.empty()) return estimate(element_count(field), {model}).high;
  return is_repeat(field.block) ? estimate(model.repeat(field.block).count, {model}).high : 1;
}

bool suits_shape(const Model& model, const Field& field, const ListShape& shape) {
  const FieldFacts& facts = model.of(field);
  return model.in_input(field) && field.is_number() && field.role == Field::Role::kValue &&
         field.decimals() == 0 && field.indices.empty() && !field.is_prime() && !facts.is_size &&
         !model.is_edge_end(field) &&
         !(field.is_scalar() && (facts.is_position || !facts.is_steady)) &&
         !(shape.needs_any_order && field.is_ordered()) &&
         !(shape.needs_repeats && field.is_unique()) && facts.bounds.width() >= shape.narrowest &&
         most_in_list(model, field) >= kFewestToSlowDown &&
         !(field.is_scalar() && model.repeat(field.block).count.op == Expr::Op::kName &&
           model.field_facts[model.repeat(field.block).count.id].counts == Counts::kTests);
}

class ListAttack : public Advisor {
 public:
  ListAttack(const Model& model, const ListShape& shape) : model_(model), shape_(shape) {}

  Int size(const State& /*state*/, const Field& /*field*/, Range /*range*/, Int wish) override {
    return wish < kFewestToSlowDown ? wish : wish - wish % shape_.length_step;
  }

  std::vector<Int> numbers(const Field& field, Range range, std::size_t count) override {
    if (!suits_shape(model_, field, shape_)) return {};
    return shape_.make(range, static_cast<Int>(count));
  }

 private:
  const Model& model_;
  const ListShape& shape_;
};

// A Thue-Morse block of this length and its complement have one polynomial hash modulo 2^64,
// whatever the odd base.
constexpr std::size_t kThueMorseBlock = 1024;

// Each text is the complement of the one before, and a long one holds both blocks.
class ThueMorse : public Advisor {
 public:
  // Only the texts are long, so that a brute force can still answer.
  Int size(const State& state, const Field& field, Range /*range*/, Int wish) override {
    const auto is_measured = [&](const Field& text) {
      return text.is_letter() && !text.dimensions.empty() &&
             mentions(text.dimensions.back(), field.id);
    };
    const bool is_length = field.is_word() || std::ranges::any_of(state.model.fields, is_measured);
    return is_length ? wish : std::min<Int>(wish, 16);
  }

  std::string text(const Field& /*field*/, std::string_view alphabet, std::size_t count) override {
    std::string text(count, alphabet.back());
    for (std::size_t at = 0; at < count / kThueMorseBlock * kThueMorseBlock; ++at) {
      if ((std::popcount(at) + texts_) % 2 == 1) text[at] = alphabet[(alphabet.size() - 1) / 2];
    }
    ++texts_;
    return text;
  }

 private:
  int texts_ = 0;
};

bool holds_long_text(const Model& model, const Field& field) {
  if (!model.in_input(field) || field.is_number() || field.is_ordered()) return false;
  const Wide longest = field.is_word()            ? field.pattern().longest
                       : field.dimensions.empty() ? 1
                                                  : estimate(field.dimensions.back(), {model}).high;
  return longest >= Wide{kThueMorseBlock} && alphabet_of(field).size() > 1;
}

// The line of a long repeat that has several kinds of operation.
const Line* line_of_operations(const Model& model) {
  for (const Repeat& body : model.repeats) {
    if (!model.is_within(body.id, kInputBlock) ||
        estimate(body.count, {model}).high < kFewestToSlowDown)
      continue;
    for (const Part& part : body.parts) {
      const Line* line = std::get_if<Line>(&part);
      if (line != nullptr && line->choice && line->forms.size() > 1) return line;
    }
  }
  return nullptr;
}

// Operations at random keep a container nearly empty, so here the first half all fill it. The one
// with the most values is taken to do that.
class BuildUp : public Advisor {
 public:
  explicit BuildUp(const Line& line)
      : line_(line),
        filling_(std::ranges::max_element(line.forms, {},
                                          [](const Form& form) { return form.fields.size(); }) -
                 line.forms.begin()) {}

  Int value(const State& state, const Field& field, Range /*range*/, Int wish) override {
    const Progress& progress = state.progress[line_.block];
    return field.id == line_.choice && 2 * progress.row < progress.rows ? filling_ : wish;
  }

 private:
  const Line& line_;
  Int filling_;
};

}  // namespace

std::vector<Attack> list_attacks(const Model& model) {
  std::vector<Attack> attacks;
  if (std::ranges::any_of(model.fields,
                          [&](const Field& field) { return holds_long_text(model, field); })) {
    attacks.push_back(
        {"thue-morse", [](Random&) { return std::make_unique<ThueMorse>(); }, 4 * kThueMorseBlock});
  }
  if (const Line* line = line_of_operations(model))
    attacks.push_back({"build-up", [line](Random&) { return std::make_unique<BuildUp>(*line); }});
  for (const ListShape& shape : kListShapes) {
    const auto suits = [&](const Field& field) { return suits_shape(model, field, shape); };
    if (std::ranges::none_of(model.fields, suits)) continue;
    attacks.push_back({shape.name, [&model, &shape](Random&) {
                         return std::make_unique<ListAttack>(model, shape);
                       }});
  }
  return attacks;
}

}  // namespace judge::spec
