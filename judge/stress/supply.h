// Decides which inputs are tried, and in what order. Nothing here depends on timing or on jobs.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/grade/runner.h"
#include "judge/stress/search.h"

namespace judge::stress {

// Holds one worker's sandboxes for generator programs.
class Generators {
 public:
  explicit Generators(const grade::Exam& exam) : exam_(exam) {}

  // Throws JudgeError if the generator fails.
  [[nodiscard]] std::string run(const problem::ProgramFile& generator, std::uint64_t seed);

 private:
  const grade::Exam& exam_;
  std::map<std::filesystem::path, grade::Runner> runners_;
};

// Only a generator's lane needs `generators`.
using MakeInput = std::function<std::string(std::uint64_t position, Generators* generators)>;

// Inputs of one kind, whose cost is accounted together. Those from the spec come first, by size.
struct Lane {
  enum class Kind : std::uint8_t { kSmall, kLarge, kLimits, kGenerator, kEvery };

  Kind kind = Kind::kEvery;
  std::int64_t size = 0;  // The largest in it, or 0 if that is unknown.
};

// Some inputs for one worker.
struct Task {
  std::size_t lane = 0;
  std::uint64_t first = 0;  // The position of its first input in the whole search.
  std::uint64_t stride = 1;
  std::size_t count = 1;
  MakeInput make;
  bool alone = false;        // The reference is not to be asked.
  bool dispensable = false;  // It may be left out if its lane is taking too long.
};

struct Supply {
  std::vector<Lane> lanes;
  std::function<std::optional<Task>()> next;  // For one thread at a time.
  std::optional<std::uint64_t> total;
  std::function<bool()> fell_short;  // If set, whether some size was too large to generate.
};

// Endless: small inputs, each size once up to the limits, and then rounds in which every size gets
// about the same time. `quick_runs` says that a run costs little besides its input.
[[nodiscard]] Supply random_supply(const std::optional<spec::Spec>& spec,
                                   const std::vector<problem::ProgramFile>& generators,
                                   std::uint64_t seed, bool quick_runs);

// This shard's part of all inputs. Throws UserError if they are far too many.
[[nodiscard]] Supply exhaustive_supply(const spec::Spec& spec, const grade::Shard& shard,
                                       bool quick_runs);

[[nodiscard]] Supply single_supply(const std::string& input);

}  // namespace judge::stress
