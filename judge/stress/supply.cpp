#include "judge/stress/supply.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "judge/grade/run_verdict.h"
#include "judge/spec/enumerate.h"

namespace judge::stress {

std::string Generators::run(const problem::ProgramFile& generator, std::uint64_t seed) {
  const lang::Program& program = exam_.tool(generator, "generator");
  grade::Runner& runner =
      runners_.try_emplace(generator.path, exam_.machine().level, program, grade::tool_limits())
          .first->second;
  const grade::Execution run = runner.run({}, {std::to_string(seed)});
  if (run.outcome.succeeded()) return run.output.str();
  throw base::JudgeError(fmt::format("the generator {} failed for the seed {}: {}",
                                     generator.path.native(), seed,
                                     grade::describe_failure(run.outcome, run.errors)));
}

Supply exhaustive_supply(const spec::Spec& spec, const grade::Shard& shard, bool quick_runs) {
  constexpr std::uint64_t kMostInputsInAShard = 1'000'000'000;
  const spec::InputCount count = spec::count_inputs(spec);
  if (count.value / static_cast<long double>(shard.count) > kMostInputsInAShard) {
    throw base::UserError(fmt::format(
        "there are {} valid inputs, and --exhaustive takes at most {} in each shard; narrow the "
        "bounds with --spec",
        count.text(), base::format_count(kMostInputsInAShard)));
  }
  const auto enumerator = std::make_shared<spec::Enumerator>(spec);
  const auto next = [=, position = std::uint64_t{0}]() mutable -> std::optional<Task> {
    // Tasks start small, so that a few slow inputs are still shared among the workers.
    const std::uint64_t wanted =
        std::clamp<std::uint64_t>(position / shard.count / 8, 1, quick_runs ? 2048 : 16);
    const auto inputs = std::make_shared<std::vector<std::string>>();
    std::uint64_t first = 0;
    for (std::string input; inputs->size() < wanted && enumerator->next(input); ++position) {
      if (!shard.holds(position)) continue;
      if (inputs->empty()) first = position;
      inputs->push_back(input);
    }
    if (inputs->empty()) return std::nullopt;
    return Task{.first = first,
                .stride = shard.count,
                .count = inputs->size(),
                .make = [=](std::uint64_t at, Generators*) {
                  return (*inputs)[(at - first) / shard.count];
                }};
  };
  const auto total = static_cast<std::uint64_t>(count.value);
  return {.lanes = {{}}, .next = next, .total = (total + shard.count - shard.index) / shard.count};
}

Supply single_supply(const std::string& input) {
  std::optional<Task> task = Task{.make = [input](std::uint64_t, Generators*) { return input; }};
  return {.lanes = {{}}, .next = [task]() mutable { return std::exchange(task, std::nullopt); }};
}

}  // namespace judge::stress
