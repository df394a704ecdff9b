// The text of --help.
#pragma once

#include "judge/cli/command.h"

namespace judge::cli {

// The commands in the order a newcomer needs them.
[[nodiscard]] std::vector<std::unique_ptr<Command>> commands_in_reading_order();

// A command's own options, and those that every command has.
[[nodiscard]] std::vector<Option> documented_options(Command& command);

// "--jobs N"
[[nodiscard]] std::string term_of(const Option& option);

void print_overview(report::Console& console);
void print_help(report::Console& console, Command& command);

}  // namespace judge::cli
