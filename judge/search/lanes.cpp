#include "judge/search/lanes.h"

#include <algorithm>
#include <utility>

#include "judge/spec/enumerate.h"
#include "judge/spec/generate.h"

namespace judge::search {
namespace {

constexpr std::int64_t kLargestTinyCap = 16;
constexpr std::int64_t kSizeOfValueRungs = 8;
constexpr std::int64_t kLargestRung = 1'000'000;
constexpr double kFirstOpening = 2;
constexpr double kBetweenOpenings = 0.125;
constexpr double kWeightAtTheLimits = 3;

Batch batch_of(std::vector<std::string> texts) {
  const auto shared = std::make_shared<std::vector<std::string>>(std::move(texts));
  return {shared->size(),
          [shared](std::size_t index, inputs::Generators&) { return (*shared)[index]; }};
}

class Ladders {
 public:
  explicit Ladders(Guessing& guessing)
      : guessing_(guessing),
        largest_size_(spec::largest_size(guessing.spec).value_or(1)),
        largest_value_(spec::largest_value(guessing.spec)) {}

  std::vector<Lane> build() {
    add_tiny();
    add_values();
    const double cost = add_sizes();
    add_limits(cost);
    if (largest_size_ > kSizeOfValueRungs) add_below_limits(cost);
    add_attacks(cost);
    return std::move(lanes_);
  }

 private:
  struct Turn {
    Request request;
    std::uint64_t index = 0;
    std::uint64_t seed = 0;
  };

  static std::string guess(Guessing& guessing, const Turn& turn, const spec::Caps& caps) {
    if (!guessing.blind) return spec::guess(guessing.spec, turn.seed, caps, guessing.constants);
    if (caps.reached && caps.size > kLargestTinyCap)
      return spec::generate_at(guessing.spec, turn.seed, caps.size, "random");
    if (caps.size > kLargestTinyCap || caps.value != spec::kNoCap ||
        spec::largest_size(guessing.spec))
      return spec::generate_up_to(guessing.spec, turn.seed, caps.size);
    return spec::generate(guessing.spec, turn.seed, spec::Size::kAny);
  }

  static std::string at_the_limits(Guessing& guessing, std::uint64_t step) {
    // Consecutive seeds go through the spec's shapes, in cycles that start with one full test.
    constexpr std::uint64_t kWholeCycles = 15'120;
    const std::uint64_t first = guessing.seed_for(0, 0) / 2 / kWholeCycles * kWholeCycles + 1;
    std::vector<spec::Shortfall> shortfalls;
    std::string input = spec::generate(guessing.spec, first + step, spec::Size::kMax, &shortfalls);
    if (step == 0 && !shortfalls.empty()) guessing.fell_short = true;
    return input;
  }

  template <typename Generate>
  void add(Lane lane, Generate generate) {
    lane.opens = opens_;
    if (opens_ > 0) opens_ += kBetweenOpenings;
    lane.take = [generate, &guessing = guessing_, stream = lanes_.size()](const Request& request) {
      const auto make = [=, &guessing](std::size_t offset, inputs::Generators&) {
        const std::uint64_t index = request.first + offset;
        const Turn turn{request, index, guessing.seed_for(stream, index)};
        try {
          return generate(guessing, turn);
        } catch (const base::UserError&) {
          // Bounds may allow more than can be generated, and then smaller inputs must do.
          std::string input = spec::generate(guessing.spec, turn.seed, spec::Size::kAny);
          guessing.fell_short = true;
          return input;
        }
      };
      return Batch{request.count, make};
    };
    lanes_.push_back(std::move(lane));
  }

  void add_tiny() {
    for (std::int64_t cap = 2; cap <= kLargestTinyCap; cap *= 2) {
      add({.kind = Lane::Kind::kSizes, .caps = {cap, cap}, .weight = cap == 2 ? 0.5 : 1},
          [cap](Guessing& guessing, const Turn& turn) {
            if (cap > 2 || turn.index > 0) return guess(guessing, turn, {cap, cap});
            return spec::generate(guessing.spec, turn.seed, spec::Size::kMin);
          });
    }
    opens_ = kFirstOpening;
  }

  // The first input of a rung is at its caps, which shows what the rung may cost.
  void add_values() {
    const auto add_rung = [&](std::int64_t value, double weight) {
      add({.kind = Lane::Kind::kValues, .caps = {kSizeOfValueRungs, value}, .weight = weight},
          [value](Guessing& guessing, const Turn& turn) {
            const std::int64_t size = kSizeOfValueRungs >> (turn.index + 2) % 3;
            return guess(guessing, turn, {size, value, turn.index == 0});
          });
    };
    for (const int bits : {8, 13, 18, 23, 33, 43}) {
      if (const std::int64_t value = std::int64_t{1} << bits; 2 * value < largest_value_)
        add_rung(value, 0.5);
    }
    add_rung(spec::kNoCap, 2);
  }

  // Returns the cost of a rung above the last.
  double add_sizes() {
    double cost = 0.5;
    for (std::int64_t size = kLargestTinyCap; size < largest_size_ && size < kLargestRung;
         size *= size == kLargestTinyCap ? 2 : 4, cost *= 2) {
      add({.kind = Lane::Kind::kSizes,
           .caps = {size, kLargestTinyCap},
           .cost = std::max(cost, 1.0)},
          [size](Guessing& guessing, const Turn& turn) {
            const bool is_bold = turn.index % 3 != 0;
            const spec::Caps& most = is_bold ? turn.request.answered : turn.request.quick;
            return guess(guessing, turn, {size, most.value, turn.index % 2 == 0});
          });
    }
    return std::max(cost, 1.0);
  }

  void add_limits(double cost) {
    // Where the limits are small, there is little variety at them.
    add({.kind = Lane::Kind::kLimits,
         .weight = largest_size_ > 2 * kLargestTinyCap ? kWeightAtTheLimits : 0.5,
         .cost = cost,
         .early_inputs = 2 * spec::shapes(guessing_.spec).size()},
        [](Guessing& guessing, const Turn& turn) {
          if (!guessing.blind && turn.index % 2 == 1)
            return guess(guessing, turn, {.reached = true});
          return at_the_limits(guessing, guessing.blind ? turn.index : turn.index / 2);
        });
  }

  // The sizes between the last rung and the limits.
  void add_below_limits(double cost) {
    const std::int64_t size = std::min(largest_size_, kLargestRung);
    add({.kind = Lane::Kind::kLimits, .caps = {.size = size}, .cost = cost},
        [size](Guessing& guessing, const Turn& turn) {
          return guess(guessing, turn, {.size = size});
        });
  }

  void add_attacks(double cost) {
    const std::size_t count = guessing_.blind ? 0 : spec::attack_count(guessing_.spec);
    if (count == 0) return;
    add({.kind = Lane::Kind::kAttacks,
         .weight = kWeightAtTheLimits,
         .cost = 4 * cost,
         .early_inputs = count},
        [count](Guessing& guessing, const Turn& turn) {
          return spec::attack(guessing.spec, turn.index % count, turn.seed);
        });
  }

  Guessing& guessing_;
  const std::int64_t largest_size_, largest_value_;
  std::vector<Lane> lanes_;
  double opens_ = 0;
};

}  // namespace

std::uint64_t Guessing::seed_for(std::uint64_t stream, std::uint64_t index) const {
  // Large odd factors keep near seeds' searches apart.
  return seed * 0x9E3779B97F4A7C15 + stream * 0xD1B54A32D192ED03 + index;
}

std::vector<Lane> spec_lanes(Guessing& guessing) { return Ladders(guessing).build(); }

Lane generator_lane(const problem::ProgramFile& generator, std::uint64_t seed) {
  const auto take = [=](const Request& request) {
    return Batch{request.count, [=](std::size_t index, inputs::Generators& programs) {
                   return programs.run(generator, seed + request.first + index);
                 }};
  };
  return {.kind = Lane::Kind::kGenerator, .weight = 2, .cost = 2, .opens = 1, .take = take};
}

Lane given_lane(std::vector<std::string> inputs, std::optional<double> weight) {
  const auto take = [inputs = std::move(inputs)](const Request& request) {
    if (request.first >= inputs.size()) return Batch();
    return batch_of({inputs[request.first]});
  };
  if (!weight) return {.cost = 0, .opens = -1, .take = take};
  return {.weight = *weight, .opens = kFirstOpening, .take = take};
}

Lane every_lane(const spec::Spec& spec, const base::Shard& shard, double weight) {
  const auto enumerator = std::make_shared<spec::Enumerator>(spec);
  const auto take = [=, position = std::uint64_t{0}](const Request& request) mutable {
    std::vector<std::string> texts;
    for (std::string text; texts.size() < request.count && enumerator->next(text); ++position) {
      if (shard.holds(position)) texts.push_back(text);
    }
    return batch_of(std::move(texts));
  };
  return {.kind = Lane::Kind::kEvery, .weight = weight, .take = take};
}

}  // namespace judge::search
