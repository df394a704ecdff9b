#include "judge/spec/look.h"

#include <algorithm>
#include <array>

#include "judge/spec/guess.h"
#include "judge/spec/walk/random/attempts.h"

namespace judge::spec {
namespace {

// In the order of Fill.
constexpr std::array<std::string_view, kPlainFills> kValueNames{
    "random", "highest", "sorted", "reversed", "extremes", "lowest", "few"};

template <typename Names>
std::size_t place_among(const Names& names, std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

Int cap_of_size(const Spec& spec, Size size, Random& random) {
  if (size == Size::kMax) return kNoCap;
  if (size != Size::kAny) return size == Size::kMin ? 1 : 8;
  const Int most = std::min(largest_size(spec).value_or(1), kLargestAnyCap);
  return random.spread({std::min<Int>(most, 9), most});
}

}  // namespace

std::vector<std::string> shape_names(const Spec& spec) {
  std::vector<std::string> names = shapes(spec);
  std::erase_if(names, sets_values);
  names.emplace_back(kVariedShape);
  for (const std::string_view name : attack_names(spec)) names.emplace_back(name);
  return names;
}

std::vector<std::string> value_names() { return {kValueNames.begin(), kValueNames.end()}; }

bool sets_values(std::string_view shape) {
  return !shape.empty() && place_among(kSkeletonNames, shape) == kSkeletonNames.size();
}

std::string generate(const Spec& spec, std::uint64_t seed, Size size, const Look& look,
                     std::vector<Shortfall>* shortfalls) {
  if (look.empty()) return generate(spec, seed, size, shortfalls);
  Random random(seed);
  const Int cap = cap_of_size(spec, size, random);
  if (look.shape == kVariedShape) return guess(spec, seed, {.size = cap, .reached = true}, {});
  if (sets_values(look.shape))
    return attack(spec, place_among(attack_names(spec), look.shape), seed);
  Plan plan{.sizes = size == Size::kMax ? Plan::Sizes::kHighest : Plan::Sizes::kAtCap,
            .cap = cap,
            .fill = Fill::kRandom,
            .values_are_sizes = !largest_size(spec) && look.values.empty()};
  if (!look.values.empty()) plan.fill = static_cast<Fill>(place_among(kValueNames, look.values));
  if (!look.shape.empty())
    plan.skeleton = static_cast<Skeleton>(place_among(kSkeletonNames, look.shape));
  return generate_planned(spec.model(), random, plan, shortfalls);
}

}  // namespace judge::spec
