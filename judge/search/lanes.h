// The kinds of input that a search tries. A seed fixes each lane's inputs and their order.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/inputs/generators.h"
#include "judge/search/tester.h"
#include "judge/spec/guess.h"

namespace judge::search {

struct Request {
  std::uint64_t first = 0;  // How many inputs the lane has given before.
  std::size_t count = 1;
  // The highest caps at which runs are quick, and at which the reference still answers.
  spec::Caps quick, answered;
};

// Some inputs for one worker, which makes them itself.
struct Batch {
  std::size_t count = 0;  // 0 if the lane has no more.
  std::function<std::string(std::size_t index, inputs::Generators&)> make;
  // If set, the inputs are traced, and it is told of those that ran.
  std::function<void(std::vector<std::pair<std::string, Trial>>)> learn;
};

struct Lane {
  enum class Kind : std::uint8_t {
    kSizes,   // A rung of the ladder of sizes.
    kValues,  // The same for values, at small sizes.
    kLimits,
    kAttacks,
    kGuided,
    kGenerator,
    kGiven,
    kEvery,
  };

  Kind kind = Kind::kGiven;
  spec::Caps caps;
  double weight = 1;               // Its share of the time.
  double cost = 1;                 // Of one input, as reckoned beforehand.
  double opens = 0;                // After a lane of weight 1 has had so many small inputs.
  std::uint64_t early_inputs = 0;  // So many come soon after that, whatever they cost.
  std::function<Batch(const Request&)> take;
  std::function<bool()> is_ready;  // If not set, it always is.

  [[nodiscard]] bool is_finite() const { return kind == Kind::kGiven || kind == Kind::kEvery; }
};

// What a spec's lanes share. It must outlive them.
struct Guessing {
  Guessing(spec::Spec its_spec, std::uint64_t its_seed, bool is_blind, spec::Constants found)
      : spec(std::move(its_spec)), seed(its_seed), blind(is_blind), constants(std::move(found)) {}

  const spec::Spec spec;
  const std::uint64_t seed;
  const bool blind;
  const spec::Constants constants;
  std::atomic<bool> fell_short = false;  // Some size was too large to generate.

  // Different for each input of each stream.
  [[nodiscard]] std::uint64_t seed_for(std::uint64_t stream, std::uint64_t index) const;
};

// Small inputs, ladders of values and of sizes, the limits, and the known attacks.
[[nodiscard]] std::vector<Lane> spec_lanes(Guessing& guessing);

[[nodiscard]] Lane generator_lane(const problem::ProgramFile& generator, std::uint64_t seed);

// With no `weight`, they go before all others.
[[nodiscard]] Lane given_lane(std::vector<std::string> inputs, std::optional<double> weight = {});

// This shard's part of all inputs, smallest first.
[[nodiscard]] Lane every_lane(const spec::Spec& spec, const base::Shard& shard, double weight);

}  // namespace judge::search
