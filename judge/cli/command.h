// How a command declares itself. Parsing, help and completion all read these declarations.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "judge/base/json.h"
#include "judge/report/console.h"

namespace judge::cli {

struct Option {
  std::string name;   // "--jobs", or "SOLUTION" for a positional argument.
  std::string value;  // What help calls its value, such as "N", "FILE" or "PROBLEM".
  std::string help;
  // A list gathers every positional argument, or every use of a flag.
  std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<double>*,
               std::optional<std::uint64_t>*>
      target;
  std::vector<std::string> choices;  // If any, the only values allowed.
};

// What every command is given.
struct Context {
  report::Console& out;  // With --json, only the one document goes here.
  report::Console& err;  // Progress, warnings and errors.
  bool json = false;     // Every command takes --json.
};

// Prints the one document of --json, with "schema": 1 as its first key.
void print_json(Context& context, const base::Json& document);

class Command {
 public:
  struct Help {
    std::string name;
    std::string summary;
    std::string usage;  // What follows the name, such as "[PROBLEM] SOLUTION".
    std::vector<std::string> examples;
  };

  virtual ~Command() = default;
  [[nodiscard]] virtual Help help() const = 0;
  [[nodiscard]] virtual std::vector<Option> options() = 0;
  // Returns the exit code. UserError and JudgeError are reported by the caller.
  [[nodiscard]] virtual int run(Context& context) = 0;
};

// Each NAME_command.cpp defines `std::unique_ptr<Command> make_NAME_command()`, and the build lists
// them here.
[[nodiscard]] std::vector<std::unique_ptr<Command>> all_commands();

}  // namespace judge::cli
