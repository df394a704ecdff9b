// What gen, stress and scale share: a problem that --spec may narrow or stand in for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "judge/cli/common_options.h"

namespace judge::cli {

struct DescribedProblem {
  problem::Problem problem;
  std::optional<spec::Spec> narrower;  // Set if the problem has a spec of its own too.
};

// With a `spec` and no `name`, no folder is read.
[[nodiscard]] DescribedProblem open_described(Context& context, const SearchOptions& search,
                                              const std::string& name, const std::string& spec,
                                              const std::filesystem::path& solution = {});

// `given`, or else a new one that any generator can hold in an `int`.
[[nodiscard]] std::uint64_t seed_or_random(const std::optional<std::uint64_t>& given);

}  // namespace judge::cli
