// For a search that has found nothing so far: the same kinds of input in the sanitized build.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/search/instruments.h"
#include "judge/search/search_loop.h"

namespace judge::search {

struct SanitizedPlan {
  SearchLoop::Parts parts;  // All but the tester.
  std::vector<Lane> lanes;
  Until until;
  base::Duration patience{};                // The reference's,
  std::uint64_t most_compared = kAnyBytes;  // which is known to be too slow for so many bytes.
};

struct SanitizedResult {
  // Shrunk, unless it has no `finding`: then the plain build fails on an input that was new to it.
  std::optional<Failure> failure;
  bool could_run = true;
  std::uint64_t tried = 0;
  bool tried_all = false;
  base::Duration elapsed{};
  std::vector<std::string> notes;
};

[[nodiscard]] SanitizedResult seek_undefined_behaviour(const SearchSetup& setup,
                                                       Instruments& instruments,
                                                       const SearchOptions& options,
                                                       SanitizedPlan plan);

}  // namespace judge::search
