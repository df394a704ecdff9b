// Fills a command's options from the words of the command line.
#pragma once

#include <string>
#include <vector>

#include "judge/cli/command.h"

namespace judge::cli {

// Throws UserError, suggesting the nearest name for an unknown flag or value.
void parse_options(Command& command, std::vector<std::string> arguments);

}  // namespace judge::cli
