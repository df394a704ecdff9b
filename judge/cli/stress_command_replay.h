// Writes options back as the words of a shell command.
#pragma once

#include <string>
#include <vector>

#include "judge/cli/command.h"

namespace judge::cli {

// Those of `options` that were given, quoted for a shell, each after a space.
[[nodiscard]] std::string given_options(const std::vector<Option>& options);

}  // namespace judge::cli
