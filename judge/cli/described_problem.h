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

// With a `spec` and no `name`, no folder is read. If inputs are needed and nothing can make them, a
// spec is drafted from the samples, and shown.
[[nodiscard]] DescribedProblem open_described(Context& context, const ProblemOptions& search,
                                              const std::string& name, const std::string& spec,
                                              const std::filesystem::path& solution = {},
                                              bool needs_inputs = true);

// Shows a draft, with its doubtful lines marked.
void print_draft(report::Console& console, const spec::Spec& draft);

// To say with a failure, if the spec that made its input has guessed lines.
[[nodiscard]] std::vector<std::string> doubt_notes(const std::optional<spec::Spec>& spec);

// `given`, or else a new one that any generator can hold in an `int`.
[[nodiscard]] std::uint64_t seed_or_random(const std::optional<std::uint64_t>& given);

}  // namespace judge::cli
