#include "judge/cli/described_problem.h"

#include <random>

#include "judge/stress/inputs.h"

namespace judge::cli {

DescribedProblem open_described(Context& context, const SearchOptions& search,
                                const std::string& name, const std::string& spec,
                                const std::filesystem::path& solution) {
  if (spec.empty()) return {search.open(context, name, solution)};
  DescribedProblem described;
  if (!name.empty()) described.problem = search.open(context, name, solution);
  if (described.problem.spec) {
    described.narrower = stress::with_call_of(described.problem, read_spec_option(spec));
  } else {
    described.problem.spec = read_spec_option(spec);
  }
  return described;
}

std::uint64_t seed_or_random(const std::optional<std::uint64_t>& given) {
  return given ? *given : 1 + std::random_device()() % 999'999;
}

}  // namespace judge::cli
