// Reads the command line.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "judge/cli/command.h"

namespace judge::cli {

struct Request {
  enum class Action : std::uint8_t { kRun, kHelp, kVersion, kManual };
  Action action = Action::kRun;
  std::unique_ptr<Command> command;  // With its options filled in; none if none was named.
};

// Throws UserError, suggesting the nearest name for an unknown command, flag or value. `json` is
// set even then, since the error is to be printed as JSON.
[[nodiscard]] Request parse_arguments(const std::vector<std::string>& arguments, bool& json);

}  // namespace judge::cli
