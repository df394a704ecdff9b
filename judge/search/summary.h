// Puts into words how far a search got.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/search/guide.h"
#include "judge/search/search_loop.h"

namespace judge::search {

// If outputs were not compared all the way to the limits.
[[nodiscard]] std::optional<std::string> shortfall_note(const SearchSetup& setup,
                                                        const SearchLoop& loop);

// If some inputs were invalid.
[[nodiscard]] std::optional<std::string> left_out_note(const Tally& tally);

// Why one pass of every input would be no proof, if it would not.
[[nodiscard]] std::optional<std::string> bar_to_proof(const SearchSetup& setup);

// Sizes, answers and lines. `guide` may be null.
[[nodiscard]] std::vector<std::string> covered_lines(const SearchSetup& setup,
                                                     const SearchLoop& loop, const Guide* guide,
                                                     std::uint64_t sanitized_inputs);

// What "all inputs agree" must not be taken to mean.
[[nodiscard]] std::vector<std::string> limits_of_enumeration(const SearchSetup& setup,
                                                             std::uint64_t sanitized_sample);

}  // namespace judge::search
