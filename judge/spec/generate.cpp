#include "judge/spec/generate.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/spec/analysis/estimate.h"
#include "judge/spec/walk/random/attempts.h"

namespace judge::spec {
namespace {

constexpr Int kSmallCap = 8;

constexpr std::array<std::pair<std::string_view, Fill>, 3> kFillNames{
    {{"sorted", Fill::kSorted}, {"reversed", Fill::kReversed}, {"equal", Fill::kHighest}}};

std::string generate_capped(const Spec& spec, Random& random, Int cap) {
  const bool small_values = largest_size(spec) ? random.one_in(3) : !random.one_in(4);
  return generate_planned(spec.model(), random,
                          {.cap = std::max<Int>(cap, 1), .small_values = small_values});
}

// First none, then each contender. Where the count of tests has turns too, each gets all three.
std::optional<Id> favourite_for(const Model& model, std::uint64_t turn) {
  const auto counts_rows = [](const FieldFacts& field) {
    return field.counts != Counts::kElements;
  };
  if (std::ranges::any_of(model.field_facts, counts_rows)) turn /= 3;
  turn %= model.contenders.size() + 1;
  return turn == 0 ? std::nullopt : std::optional(model.contenders[turn - 1]);
}

// The most that the total may come to, if it adds up a plain name and has a limit of its own.
std::optional<Wide> limit_of(const Model& model, Id id) {
  const Total& total = model.totals[id];
  const std::optional<Id> condition = model.total_facts[id].limit;
  if (!condition || !total.is_sum() || total.term.op != Expr::Op::kName) return std::nullopt;
  const Condition& rule = model.conditions[*condition];
  return allowed_by(rule.comparison, estimate(rule.right, {model})).high;
}

Int largest_of(const Model& model, const Field& field) {
  const FieldFacts& facts = model.of(field);
  const bool varies = facts.is_size && facts.counts != Counts::kTests && !field.is_index() &&
                      facts.bounds.width() > 1;
  Int largest = field.is_word() ? field.pattern().largest_repetition()
                : varies ? (field.is_open() ? facts.bounds.clamp(kOpenSize) : facts.bounds.high)
                         : 0;
  for (const Id total : facts.totals)
    largest = Range{0, largest}.clamp(limit_of(model, total).value_or(kHuge));
  return largest;
}

}  // namespace

std::string Shortfall::text() const {
  return fmt::format("{} reached only {} of {}, since {}", name,
                     base::format_count(static_cast<std::uint64_t>(reached)),
                     base::format_count(static_cast<std::uint64_t>(wanted)), obstacle);
}

std::string generate(const Spec& spec, std::uint64_t seed, Size size,
                     std::vector<Shortfall>* shortfalls) {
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
    plan.favourite = favourite_for(spec.model(), turn);
  }
  return generate_planned(spec.model(), random, plan, shortfalls);
}

std::string generate_up_to(const Spec& spec, std::uint64_t seed, std::int64_t cap) {
  Random random(seed);
  return generate_capped(spec, random, cap);
}

std::optional<std::int64_t> largest_size(const Spec& spec) {
  const Model& model = spec.model();
  Int largest = 0;
  for (const Field& field : model.fields) {
    if (model.in_input(field)) largest = std::max(largest, largest_of(model, field));
  }
  return largest > 1 ? std::optional(largest) : std::nullopt;
}

std::int64_t tests_at_size(const Spec& spec, std::int64_t size) {
  const std::vector<FieldFacts>& fields = spec.model().field_facts;
  const auto count = std::ranges::find(fields, Counts::kTests, &FieldFacts::counts);
  if (count == fields.end()) return 1;
  const bool is_open = spec.model().fields[static_cast<Id>(count - fields.begin())].is_open();
  Int tests = std::max<Int>(is_open ? kOpenSize : count->bounds.high, 1);
  for (const FieldFacts& field : fields) {
    if (!field.is_size || field.counts == Counts::kTests) continue;
    const Int each = Range{1, size}.clamp(field.bounds.high);
    // A total of anything but a plain size is taken to be used up by one test.
    for (const Id total : field.totals)
      tests = Range{1, tests}.clamp(limit_of(spec.model(), total).value_or(0) / each);
  }
  return tests;
}

std::vector<std::string> shapes(const Spec& spec) {
  const Model& model = spec.model();
  const auto is_forest = [&](const Field& field) {
    return model.in_input(field) && field.rule<Forest>() != nullptr;
  };
  bool has_values = false;
  bool has_order = false;
  bool has_repeats = false;
  for (const Field& field : model.fields) {
    const bool is_many = !field.is_scalar() || field.block != kInputBlock;
    if (!model.in_input(field) || !is_many || field.role != Field::Role::kValue ||
        model.of(field).is_size || model.is_edge_end(field) || is_forest(field))
      continue;
    has_values = true;
    has_order |= !field.is_ordered() && !(field.is_word() && field.dimensions.empty());
    has_repeats |= !field.is_unique();
  }
  std::vector<std::string> names{"random"};
  for (const auto& [name, fill] : kFillNames) {
    if (has_values && (fill == Fill::kHighest ? has_repeats : has_order)) names.emplace_back(name);
  }
  if (std::ranges::any_of(model.field_facts, &FieldFacts::is_tree) ||
      std::ranges::any_of(model.fields, is_forest) ||
      std::ranges::any_of(model.repeats, [&](const Repeat& block) {
        return block.graph && model.is_within(block.id, kInputBlock);
      })) {
    names.insert(names.end(), kSkeletonNames.begin() + 1, kSkeletonNames.end());
  }
  return names;
}

std::string generate_at(const Spec& spec, std::uint64_t seed, std::int64_t size,
                        std::string_view shape, std::vector<Shortfall>* shortfalls) {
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
  return generate_planned(spec.model(), random, plan, shortfalls);
}

}  // namespace judge::spec
