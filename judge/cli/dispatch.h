// Picks the command, runs it, and turns its errors into exit codes.
#pragma once

#include <exception>
#include <string>
#include <vector>

#include "judge/cli/command.h"

namespace judge::cli {

[[nodiscard]] int dispatch(const std::vector<std::string>& arguments);

// Shows the error, as JSON too if that was asked for, and returns its exit code.
int report_failure(Context& context, const std::exception& error);

}  // namespace judge::cli
