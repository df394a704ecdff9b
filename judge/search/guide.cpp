#include "judge/search/guide.h"

#include <algorithm>
#include <limits>
#include <set>

namespace judge::search {
namespace {

constexpr std::size_t kGuidedBatch = 8;
constexpr std::uint64_t kBatchesAhead = 4;
constexpr double kGuidedWeight = 8;
constexpr double kGuidedOpening = 16;
constexpr std::uint64_t kBatchesBeforeEnlarging = 48;
constexpr std::int64_t kLargestGuidedSize = 24;
// With the bounded number of features, this bounds the memory that any program can make it use.
constexpr std::size_t kLongestKeptInput = 4 * base::kKiB;
constexpr std::size_t kMostKept = 1000;
constexpr std::uint64_t kGuidedStream = 100, kEnlargedStream = 101;
constexpr std::uint64_t kWornOut = std::numeric_limits<std::uint32_t>::max();

std::uint64_t gap_of(const spec::Operands& operands) {
  const auto [low, high] = std::minmax(operands.first, operands.second);
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

}  // namespace

Guide::Feature& Guide::Features::operator[](std::uint32_t key) {
  const auto [place, is_new] = places_.try_emplace(key, all.size());
  if (is_new) all.emplace_back();
  return all[place->second];
}

Guide::Feature* Guide::Features::pick(std::mt19937_64& random, int among) {
  Feature* best = nullptr;
  while (among-- > 0 && !all.empty()) {
    Feature& feature = all[random() % all.size()];
    if (feature.wear < (best != nullptr ? best->wear : kWornOut)) best = &feature;
  }
  if (best != nullptr) ++best->wear;
  return best;
}

Guide::Guide(Guessing& guessing)
    : guessing_(guessing), random_(guessing.seed_for(kGuidedStream, 0)) {}

std::vector<Lane> Guide::lanes(double cost, const std::function<bool()>& can_trace) {
  const auto is_ready = [this, can_trace] {
    return can_trace() && (planned_ < kBatchesAhead || waiting_.contains(planned_ - kBatchesAhead));
  };
  // What is slow for its size may be too slow at the limits.
  const auto enlarge = [this](const Request& request) {
    const std::uint64_t seed = guessing_.seed_for(kEnlargedStream, request.first);
    return Batch{hardest_ ? 1U : 0U, [&spec = guessing_.spec, seed, input = hardest_](
                                         std::size_t, inputs::Generators&) {
                   return spec::enlarge(spec, *input, seed);
                 }};
  };
  const double between_batches = kGuidedBatch * cost / kGuidedWeight;
  return {{.kind = Lane::Kind::kGuided,
           .weight = kGuidedWeight,
           .cost = cost,
           .opens = kGuidedOpening,
           .take = [this](const Request& request) { return plan(request); },
           .is_ready = is_ready},
          {.kind = Lane::Kind::kAttacks,
           .cost = kBatchesBeforeEnlarging * between_batches,
           .opens = kGuidedOpening + (kBatchesBeforeEnlarging + 1) * between_batches,
           .take = enlarge,
           .is_ready = [this] { return planned_ >= kBatchesBeforeEnlarging; }}};
}

Batch Guide::plan(const Request& request) {
  if (planned_ >= kBatchesAhead) {
    const auto lessons = waiting_.extract(planned_ - kBatchesAhead);
    for (auto& [input, trial] : lessons.mapped()) {
      if (input.size() > kLongestKeptInput || trial.kind == Trial::Kind::kInvalid) continue;
      learn(std::make_shared<const std::string>(std::move(input)), trial);
    }
  }
  struct Recipe {
    Input parent;
    std::optional<spec::Operands> wanted;
    spec::Caps caps;
    std::uint64_t seed = 0;
  };
  std::vector<Recipe> recipes;
  for (std::size_t slot = 0; slot < kGuidedBatch; ++slot) {
    Recipe recipe{.caps = {std::min(request.quick.size, kLargestGuidedSize), request.quick.value}};
    const Feature* const feature = slot < 2   ? comparisons_.pick(random_, 8)
                                   : slot < 4 ? branches_.pick(random_, 24)
                                   : slot < 6 ? answers_.pick(random_, 4)
                                              : nullptr;
    if (feature != nullptr) recipe.parent = feature->input;
    if (feature != nullptr && slot < 2) recipe.wanted = feature->closest;
    if (slot == 6) recipe.parent = hardest_;
    if (!recipe.parent) {
      recipe.caps.size = std::min<std::int64_t>(recipe.caps.size, 2 << random_() % 4);
      if (random_() % 2 == 0) recipe.caps.value = std::min(recipe.caps.value, 2 * recipe.caps.size);
    }
    recipe.seed = random_();
    recipes.push_back(std::move(recipe));
  }
  const auto make = [&guessing = guessing_, recipes](std::size_t index, inputs::Generators&) {
    const auto& [parent, wanted, caps, seed] = recipes[index];
    return parent ? spec::mutate(guessing.spec, *parent, seed, caps, guessing.constants, wanted)
                  : spec::guess(guessing.spec, seed, caps, guessing.constants);
  };
  return {kGuidedBatch, make,
          [this, batch = planned_++](Lessons lessons) { waiting_[batch] = std::move(lessons); }};
}

void Guide::learn(const Input& input, const Trial& trial) {
  if (trial.answer_start) {
    Feature& answer = answers_[static_cast<std::uint32_t>(answer_kinds_.add(*trial.answer_start))];
    answer = {input, answer.wear + 1};
  }
  if (!trial.footprints) return;
  const dialect::Footprint& solution = trial.footprints->solution;
  learn(input, solution, 0);
  learn(input, trial.footprints->reference, 1);
  if (solution.branches.empty()) return;
  ++traced_;
  std::uint64_t work = 0;
  for (const dialect::Footprint::Branch& branch : solution.branches) work += branch.count;
  if (work >= most_work_) {
    hardest_ = input;
    most_work_ = work;
  }
  for (const std::size_t line : solution.lines) line_is_reached_.try_emplace(line, false);
  if (solution.lines.empty()) return;
  for (const dialect::Footprint::Branch& branch : solution.branches)
    line_is_reached_[branch.site] = true;
}

void Guide::learn(const Input& input, const dialect::Footprint& footprint, std::uint32_t side) {
  const auto see = [&](std::uint32_t site, std::uint32_t way) {
    Feature& branch = branches_[(site * 4 + way) * 2 + side];
    branch = {input, branch.wear + 1};
  };
  for (const auto& [site, count] : footprint.branches) see(site, count < 2 ? 0 : count < 8 ? 1 : 2);
  for (const auto& [site, left, right] : footprint.comparisons) {
    if (left == right) see(site, 3);
    Feature& comparison = comparisons_[site * 2 + side];
    const std::uint64_t gap = gap_of({left, right}), best = gap_of(comparison.closest);
    if (comparison.input && gap > best) continue;
    // One that has been met needs no more work; one that has come closer deserves it afresh.
    const std::uint64_t wear = gap == 0     ? kWornOut
                               : gap < best ? comparison.wear / 2
                                            : comparison.wear;
    comparison = {input, wear, {left, right}};
  }
}

std::vector<std::string> Guide::kept() const {
  std::vector<Feature> features = branches_.all;
  features.insert(features.end(), answers_.all.begin(), answers_.all.end());
  std::ranges::stable_sort(features, {}, &Feature::wear);
  std::set<std::string_view> seen;
  std::vector<std::string> inputs;
  for (const Feature& feature : features) {
    if (inputs.size() < kMostKept && seen.insert(*feature.input).second)
      inputs.push_back(*feature.input);
  }
  return inputs;
}

std::vector<std::size_t> Guide::unreached_lines() const {
  std::vector<std::size_t> lines;
  for (const auto& [line, is_reached] : line_is_reached_) {
    if (!is_reached) lines.push_back(line);
  }
  return lines;
}

}  // namespace judge::search
