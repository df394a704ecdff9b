// The options that decide how one solution is built and judged, which a replay must repeat.
#pragma once

#include <vector>

#include "judge/cli/common_options.h"

namespace judge::cli {

struct JudgingOptions {
  SourceOptions source;
  OverrideOptions overrides;
  MachineOptions machine;
  ProblemOptions problems;

  [[nodiscard]] std::vector<Option> options() {
    return join_options(
        {source.options(), overrides.options(), machine.options(), problems.options()});
  }
};

}  // namespace judge::cli
