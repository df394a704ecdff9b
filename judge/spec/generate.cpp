#include "judge/spec/generate.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/expression.h"
#include "judge/spec/generator.h"
#include "judge/spec/writer.h"

namespace judge::spec {
namespace {

constexpr int kMaxAttempts = 400;
constexpr Int kMaxWastedValues = 10'000'000;
constexpr Int kSmallCap = 8;
constexpr Int kLargestAnyCap = 1'000'000;
constexpr std::array<std::pair<std::string_view, Fill>, 3> kFillNames{
    {{"sorted", Fill::kSorted}, {"reversed", Fill::kReversed}, {"equal", Fill::kHighest}}};

// After dead ends, first other values are tried, and then other sizes too.
Plan relaxed(Plan plan, int attempt, Random& random) {
  if (attempt >= 2) plan.fill = Fill::kLeaning;
  if (attempt >= 4) plan.values_are_sizes = false;
  if (attempt < 8) return plan;
  plan.small_values = random.one_in(2);
  if (plan.sizes == Plan::Sizes::kLowest) plan.cap = 1;
  if (plan.sizes >= Plan::Sizes::kAtCap && attempt < 16) return plan;
  plan.sizes = Plan::Sizes::kUpToCap;
  plan.cap = random.spread({1, std::max<Int>(std::min(plan.cap, kLargestAnyCap), attempt / 8)});
  return plan;
}

std::string generate_planned(const Syntax& syntax, Random& random, Plan plan) {
  syntax.require_generable();
  State state(syntax);
  Generator generator(state, random);
  Writer writer(state);
  Walker walker(state, generator, {&writer});
  Int wasted = 0;
  for (int attempt = 0; attempt < kMaxAttempts && wasted < 2 * kMaxWastedValues; ++attempt) {
    // Large attempts are costly, so only a few are made.
    if (wasted > kMaxWastedValues) attempt = std::max(attempt, 16);
    if (wasted > kMaxWastedValues) plan.cap = std::min<Int>(plan.cap, 100);
    generator.follow(relaxed(plan, attempt, random));
    writer.clear();
    if (walker.walk()) {
      std::string text;
      writer.finish(text);
      return text;
    }
    if (!walker.violation().too_large) {
      wasted += state.spent;
    } else if (plan.sizes == Plan::Sizes::kUpToCap && plan.cap > 1) {
      plan.cap /= 16;
    } else {
      syntax.fail(walker.violation().at, walker.violation().message);
    }
  }
  syntax.fail(walker.violation().at, fmt::format("found no input that meets this rule (last try: "
                                                 "{}); loosen it, or use a generator program",
                                                 walker.violation().message));
}

std::string generate_capped(const Spec& spec, Random& random, Int cap) {
  const bool small_values = largest_size(spec) ? random.one_in(3) : !random.one_in(4);
  return generate_planned(spec.syntax(), random,
                          {.cap = std::max<Int>(cap, 1), .small_values = small_values});
}

Int largest_of(const Syntax& syntax, const Field& field) {
  if (field.kind == Kind::kWord) return field.pattern.largest_repetition();
  if (!field.is_size || field.counts_tests || field.bounds.width() == 1) return 0;
  Int largest = field.bounds.high;
  for (const Id id : field.totals) {
    const Total& total = syntax.totals[id];
    if (total.condition == kNone || total.match || total.term.op != Expr::Op::kName) continue;
    const Condition& condition = syntax.conditions[total.condition];
    largest = Range{0, largest}.clamp(
        allowed_by(condition.comparison, estimate(condition.right, {syntax})).high);
  }
  return largest;
}

}  // namespace

std::string generate(const Spec& spec, std::uint64_t seed, Size size) {
  Random random(seed);
  const std::optional<Int> largest = largest_size(spec);
  if (size == Size::kSmall) return generate_capped(spec, random, random.within({2, kSmallCap}));
  if (size == Size::kAny && largest) {
    const Int most = std::min(*largest, kLargestAnyCap);
    return generate_capped(spec, random,
                           random.one_in(8) ? most : random.spread({std::min<Int>(most, 3), most}));
  }
  Plan plan{.values_are_sizes = !largest};
  if (size == Size::kMin) {
    plan.sizes = Plan::Sizes::kLowest;
    if (!largest) plan.fill = Fill::kLowest;
  } else if (size == Size::kMax) {
    // The three cycles have no common factor, so seeds from 1 meet every combination.
    const std::uint64_t turn = seed == 0 ? 0 : seed - 1;
    plan.sizes = Plan::Sizes::kHighest;
    plan.tests = static_cast<Plan::Tests>(turn % 3);
    plan.skeleton = static_cast<Skeleton>(turn % kSkeletonNames.size());
    plan.fill = static_cast<Fill>(turn % kPlainFills);
  }
  return generate_planned(spec.syntax(), random, plan);
}

std::string generate_up_to(const Spec& spec, std::uint64_t seed, std::int64_t cap) {
  Random random(seed);
  return generate_capped(spec, random, cap);
}

std::optional<std::int64_t> largest_size(const Spec& spec) {
  const Syntax& syntax = spec.syntax();
  Int largest = 0;
  for (const Field& field : syntax.fields) {
    if (syntax.in_input(field)) largest = std::max(largest, largest_of(syntax, field));
  }
  return largest > 1 ? std::optional(largest) : std::nullopt;
}

std::vector<std::string> shapes(const Spec& spec) {
  const Syntax& syntax = spec.syntax();
  bool has_values = false;
  bool has_order = false;
  bool has_repeats = false;
  for (const Field& field : syntax.fields) {
    const bool is_many = !field.is_scalar() || field.block != kInputBlock;
    if (!syntax.in_input(field) || !is_many || field.is_size ||
        syntax.blocks[field.block].is_edge_end(field.id))
      continue;
    has_values = true;
    has_order |=
        field.order == Order::kAny && !(field.kind == Kind::kWord && field.dimensions.empty());
    has_repeats |= !field.is_unique();
  }
  std::vector<std::string> names{"random"};
  for (const auto& [name, fill] : kFillNames) {
    if (has_values && (fill == Fill::kHighest ? has_repeats : has_order)) names.emplace_back(name);
  }
  if (std::ranges::any_of(syntax.blocks, [&](const Block& block) {
        return block.graph && syntax.is_within(block.id, kInputBlock);
      })) {
    names.insert(names.end(), kSkeletonNames.begin() + 1, kSkeletonNames.end());
  }
  return names;
}

std::string generate_at(const Spec& spec, std::uint64_t seed, std::int64_t size,
                        std::string_view shape) {
  Plan plan{.sizes = Plan::Sizes::kAtCap, .cap = size, .fill = Fill::kRandom};
  const auto* fill =
      std::ranges::find(kFillNames, shape, &std::pair<std::string_view, Fill>::first);
  const auto* skeleton = std::ranges::find(kSkeletonNames, shape);
  if (fill != kFillNames.end()) {
    plan.fill = fill->second;
  } else if (skeleton != kSkeletonNames.end()) {
    plan.skeleton = static_cast<Skeleton>(skeleton - kSkeletonNames.begin());
  } else {
    throw base::UserError(fmt::format("unknown shape '{}'; the shapes are {}", shape,
                                      base::join(shapes(spec), ", ")));
  }
  Random random(seed);
  return generate_planned(spec.syntax(), random, plan);
}

}  // namespace judge::spec
