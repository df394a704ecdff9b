// Makes a failing input as small as it can be while it is valid and still fails.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <stop_token>
#include <string>
#include <string_view>

#include "judge/spec/spec.h"

namespace judge::spec {

struct ShrinkBudget {
  std::size_t max_calls = std::numeric_limits<std::size_t>::max();
  std::stop_token stop;
  // As timeouts are. Sizes are then tried from below, where a try costs little.
  bool failures_are_slow = false;
};

struct Shrunk {
  std::string input;      // The last text for which `still_fails` was true, else the original.
  std::size_t calls = 0;  // Of `still_fails`.
  bool minimal = false;   // False if the budget ran out first, or the original is not valid.
};

// Drops tests, rows, elements and vertices, then makes values smaller. `still_fails` is called on
// this thread, only with valid inputs, and each one that it accepts becomes the new best.
[[nodiscard]] Shrunk shrink(const Spec& spec, std::string_view input,
                            const std::function<bool(const std::string&)>& still_fails,
                            const ShrinkBudget& budget = {});

}  // namespace judge::spec
