#include "judge/spec/guess.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "judge/base/error.h"
#include "judge/spec/guess/attacks.h"
#include "judge/spec/guess/guesser.h"
#include "judge/spec/guess/mutator.h"
#include "judge/spec/walk/random/attempts.h"

namespace judge::spec {
namespace {

// Planting reads the input back, which only a short one is worth.
constexpr std::size_t kLongestToPlantIn = 4096;

Plan plan_within(const Spec& spec, Random& random, const Caps& caps) {
  const Model& model = spec.model();
  Plan plan{.cap = std::max<Int>(caps.size, 1), .value_cap = caps.value};
  if (!caps.reached) {
    plan.cap = std::min(plan.cap, kLargestAnyCap);
    return plan;
  }
  plan.sizes = caps.size == kNoCap ? Plan::Sizes::kHighest : Plan::Sizes::kAtCap;
  plan.fill = Fill::kRandom;
  plan.values_are_sizes = !largest_size(spec);
  plan.skeleton = static_cast<Skeleton>(random.below(kSkeletonNames.size()));
  if (random.one_in(3)) plan.tests = random.one_in(2) ? Plan::Tests::kMany : Plan::Tests::kSome;
  if (!model.contenders.empty() && random.one_in(2))
    plan.favourite = any_of(random, model.contenders);
  return plan;
}

std::vector<Attack> attacks_on(const Model& model) {
  std::vector<Attack> attacks = graph_attacks(model);
  for (Attack& each : list_attacks(model)) attacks.push_back(std::move(each));
  return attacks;
}

}  // namespace

std::string guess(const Spec& spec, std::uint64_t seed, const Caps& caps,
                  const Constants& constants) {
  Random random(seed);
  Plan plan = plan_within(spec, random, caps);
  Guesser guesser(spec.model(), random, constants, caps.reached);
  plan.advisor = &guesser;
  std::string input;
  try {
    input = generate_planned(spec.model(), random, plan);
  } catch (const base::UserError&) {
    if (!caps.reached) throw;
    // All sizes at the cap together may be too much, or a bound may divide by zero there.
    return guess(spec, seed, {caps.size, caps.value}, constants);
  }
  if (caps.reached || input.size() > kLongestToPlantIn || !random.one_in(5)) return input;
  return Mutator(spec.model(), random, caps, constants, input).plant().value_or(input);
}

std::int64_t largest_value(const Spec& spec) {
  const Model& model = spec.model();
  Wide largest = 0;
  for (const Field& field : model.fields) {
    if (!model.in_input(field) || !takes_value_cap(model, field)) continue;
    const Range bounds = model.of(field).bounds;
    largest =
        std::max(largest, std::max(magnitude(bounds.low), magnitude(bounds.high)) / unit_of(field));
  }
  return kAnyInt.clamp(largest);
}

bool has_reals(const Spec& spec) {
  const Model& model = spec.model();
  return std::ranges::any_of(model.fields, [&](const Field& field) {
    return model.in_input(field) && field.decimals() > 0;
  });
}

std::string mutate(const Spec& spec, std::string_view input, std::uint64_t seed, const Caps& caps,
                   const Constants& constants, std::optional<Operands> wanted) {
  Random random(seed);
  Mutator mutator(spec.model(), random, caps, constants, input);
  std::optional<std::string> changed = wanted ? mutator.equate(*wanted) : std::nullopt;
  if (!changed) changed = mutator.change();
  return changed ? std::move(*changed) : guess(spec, seed, caps, constants);
}

std::vector<std::string_view> attack_names(const Spec& spec) {
  std::vector<std::string_view> names;
  for (const Attack& each : attacks_on(spec.model())) names.push_back(each.name);
  return names;
}

std::string attack(const Spec& spec, std::size_t index, std::uint64_t seed) {
  Random random(seed);
  const Attack chosen = attacks_on(spec.model()).at(index);
  const std::unique_ptr<Advisor> advisor = chosen.advisor(random);
  return generate_planned(spec.model(), random,
                          {.sizes = Plan::Sizes::kHighest,
                           .cap = chosen.cap,
                           .fill = Fill::kRandom,
                           .advisor = advisor.get()});
}

}  // namespace judge::spec
