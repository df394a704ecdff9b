#include "judge/spec/walk/random/attempts.h"

#include <algorithm>
#include <memory>
#include <numeric>
#include <optional>

#include <fmt/core.h>

#include "judge/spec/walk/text/writer.h"

namespace judge::spec {
namespace {

constexpr int kMaxAttempts = 400;
constexpr Int kMaxWastedValues = 10'000'000;
// Limits that allow more than can be generated are taken to mean an input of this many values.
constexpr Int kModestRoom = 4'000'000;

// After dead ends, first other values are tried, and then other sizes too.
Plan relaxed(Plan plan, int attempt, Random& random) {
  if (attempt == 1 && plan.is_at_top()) plan.fill = Fill::kRandom;
  if (attempt >= (plan.is_at_top() ? 1 : 3)) plan.advisor = nullptr;
  if (attempt >= 6) plan.value_cap = kAnyInt.high;
  if (attempt >= 2) plan.fill = Fill::kLeaning;
  if (attempt >= 4) plan.values_are_sizes = false;
  if (attempt < 8) return plan;
  plan.small_values = random.one_in(2);
  if (plan.sizes == Plan::Sizes::kLowest) plan.cap = 1;
  plan.sizes = Plan::Sizes::kUpToCap;
  plan.cap = random.spread({1, std::max<Int>(std::min(plan.cap, kLargestAnyCap), attempt / 8)});
  return plan;
}

class Attempts {
 public:
  Attempts(const Model& model, Random& random, const Plan& plan)
      : model_(model),
        random_(random),
        plan_(plan),
        state_(model),
        generator_(state_, random),
        writer_(writer_for(state_)),
        walker_(state_, generator_, {writer_.get()}) {}

  std::string run(std::vector<Shortfall>* shortfalls) {
    if (!plan_.is_at_top() || !reach_the_top()) find_any();
    for (Id id = 0; shortfalls != nullptr && id < wanted_.size(); ++id) {
      if (wanted_[id] <= reached_[id]) continue;
      const Field& field = model_.fields[id];
      shortfalls->push_back({field.is_word() ? "the length of " + field.name : field.name,
                             reached_[id], wanted_[id], obstacle_, std::ranges::max(reached_)});
    }
    return std::move(text_);
  }

 private:
  bool attempt(const Plan& plan) {
    generator_.follow(plan);
    writer_->clear();
    state_.room = room_;
    const bool is_valid = walker_.walk();
    work_ += state_.spent;
    if (!is_valid) return false;
    writer_->finish(text_);
    reached_ = generator_.peaks;
    return true;
  }

  [[nodiscard]] bool is_too_large() const { return walker_.violation().too_large; }
  [[noreturn]] void give_up() const {
    const Violation& violation = walker_.violation();
    model_.fail(violation.at, violation.too_large
                                  ? violation.message
                                  : fmt::format("found no input that meets this rule (last try: "
                                                "{}); loosen it, or use a generator program",
                                                violation.message));
  }

  // Tries other values at the same sizes, more often where that is cheap.
  bool attempt_sizes() {
    const Int before = work_;
    for (int tries = 0; tries < 2 || (tries < 8 && work_ - before < kMaxWastedValues / 20);
         ++tries) {
      if (attempt(relaxed(plan_, tries, random_))) return true;
      if (is_too_large()) break;
    }
    return false;
  }

  // An input that is too large gives up first what the plan wants least.
  [[nodiscard]] std::optional<Id> size_to_lower() const {
    const std::vector<Int>& peaks = generator_.peaks;
    std::vector<Id> sizes = generator_.sizes_at_fault();
    std::erase_if(sizes,
                  [&](Id id) { return peaks[id] <= 1 || peaks[id] > generator_.ceilings[id]; });
    if (sizes.size() > 1) std::erase(sizes, plan_.favourite);
    if (sizes.empty()) return std::nullopt;
    if (is_too_large() && plan_.tests != Plan::Tests::kSome)
      return plan_.tests == Plan::Tests::kOne ? sizes.front() : sizes.back();
    return *std::ranges::max_element(sizes, {}, [&](Id id) { return peaks[id]; });
  }

  // Halves the sizes that are in the way until an input comes.
  bool reach_the_top() {
    std::optional<Id> lowered;
    Int refused = 0;
    while (!attempt_sizes()) {
      if (is_too_large() && plan_.sizes == Plan::Sizes::kAtCap) give_up();
      if (wanted_.empty()) {
        wanted_.resize(model_.fields.size());
        obstacle_ = is_too_large() ? "an input with every size at its limit would be too large; "
                                     "limit their total, as in 'where sum(n) <= 2e5'"
                                   : "no larger input was found: " + walker_.violation().message;
      }
      for (const Id id : generator_.sizes_at_fault())
        wanted_[id] = std::max(wanted_[id], generator_.peaks[id]);
      lowered = size_to_lower();
      if (!lowered && is_too_large() && room_ < kMaxValues) {
        room_ = kMaxValues;
        continue;
      }
      if (!lowered || work_ > (is_too_large() ? 10 : 1) * kMaxWastedValues) {
        // What follows lowers every size.
        for (Id id = 0; id < wanted_.size(); ++id)
          wanted_[id] = std::max(wanted_[id], generator_.peaks[id]);
        return false;
      }
      if (is_too_large()) room_ = kModestRoom;
      refused = is_too_large() ? 0 : generator_.peaks[*lowered];
      generator_.ceilings[*lowered] = std::min(generator_.peaks[*lowered] / 2, room_);
    }
    if (lowered) raise_again(generator_.ceilings[*lowered], refused);
    return true;
  }

  // Looks for the highest ceiling, below the one that was refused, that still gives an input.
  void raise_again(Int& ceiling, Int refused) {
    const Int most_work = work_ + kMaxWastedValues / 5;
    for (Int met = ceiling; refused - met > 1 && work_ < most_work;) {
      ceiling = std::midpoint(met, refused);
      (attempt_sizes() ? met : refused) = ceiling;
    }
  }

  void find_any() {
    if (plan_.is_at_top() && is_too_large()) give_up();
    std::ranges::fill(generator_.ceilings, kAnyInt.high);
    work_ = 0;
    for (int tries = plan_.is_at_top() ? 8 : 0;
         tries < kMaxAttempts && work_ < 2 * kMaxWastedValues; ++tries) {
      // Large attempts are costly, so only a few are made.
      if (work_ > kMaxWastedValues / 4) {
        tries = std::max(tries, 8);
        plan_.cap = std::min<Int>(plan_.cap, 100);
      }
      if (attempt(relaxed(plan_, tries, random_))) return;
      if (!is_too_large()) continue;
      if (plan_.cap <= 1 || plan_.sizes == Plan::Sizes::kLowest) break;
      plan_.cap = std::min(plan_.cap, kLargestAnyCap) / 16;
    }
    give_up();
  }

  const Model& model_;
  Random& random_;
  Plan plan_;
  State state_;
  Generator generator_;
  std::unique_ptr<Writer> writer_;
  Walker walker_;
  Int room_ = kMaxValues;
  Int work_ = 0;  // Values walked.
  std::string text_;
  // By field: how high each size was in `text_`, and in the attempts that it stood in the way of.
  std::vector<Int> reached_;
  std::vector<Int> wanted_;
  std::string obstacle_;
};

}  // namespace

std::string generate_planned(const Model& model, Random& random, const Plan& plan,
                             std::vector<Shortfall>* shortfalls) {
  model.require_generable();
  return Attempts(model, random, plan).run(shortfalls);
}

}  // namespace judge::spec
