#include "judge/cli/help.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"

namespace judge::cli {
namespace {

using report::Tone;

constexpr std::size_t kHelpColumns = 80;

// Always wrapped, since help is read by people even through a pipe.
void print_entry(report::Console& console, const std::string& term, std::size_t term_columns,
                 std::string_view text) {
  const bool needs_own_line = !term.empty() && term.size() + 2 > term_columns;
  if (needs_own_line) console.line(term);
  console.wrap(base::pad(needs_own_line ? "" : term, term_columns), text,
               std::min(console.width(), kHelpColumns));
}

void print_examples(report::Console& console, const std::vector<std::string>& examples) {
  console.line(examples.size() == 1 ? "Example:" : "Examples:", Tone::kBold);
  for (const std::string& example : examples) console.add("  ").line(example);
  console.line();
}

}  // namespace

std::vector<std::unique_ptr<Command>> commands_in_reading_order() {
  constexpr std::array<std::string_view, 15> kFirst{
      "run", "stress", "scale",  "grade", "merge",    "list",   "show",  "starter",
      "new", "add",    "listen", "gen",   "validate", "verify", "export"};
  std::vector<std::unique_ptr<Command>> commands = all_commands();
  std::ranges::stable_sort(commands, {}, [&](const std::unique_ptr<Command>& command) {
    return std::ranges::find(kFirst, command->help().name);
  });
  return commands;
}

std::vector<Option> documented_options(Command& command) {
  std::vector<Option> options = command.options();
  options.push_back({"--json", "", "print one JSON document and nothing else"});
  options.push_back({"--help", "", "show this help"});
  return options;
}

std::string term_of(const Option& option) {
  const bool has_value = option.name.starts_with('-') && !option.value.empty();
  return has_value ? option.name + " " + option.value : option.name;
}

void print_overview(report::Console& console) {
  print_examples(console,
                 {"judge run yut17825 my_solution.cpp",
                  "judge stress fast.cpp --against brute.cpp --spec 'n: 1..9; a[n]: -5..5'",
                  "judge grade submissions --csv gradebook.csv"});
  console.line("Commands:", Tone::kBold);
  for (const std::unique_ptr<Command>& command : commands_in_reading_order()) {
    print_entry(console, "  " + command->help().name, 14, command->help().summary);
  }
  console.line();
  console.line("`judge COMMAND --help` shows its options, and `judge --version` the version.");
}

void print_help(report::Console& console, Command& command) {
  const Command::Help help = command.help();
  print_examples(console, help.examples);
  print_entry(console, "", 0, help.summary);
  console.line();
  console.line("Usage:", Tone::kBold);
  print_entry(
      console, "", 2,
      fmt::format("judge {}{}{} [OPTIONS]", help.name, help.usage.empty() ? "" : " ", help.usage));
  console.line();
  for (const Option& option : documented_options(command)) {
    const std::string choices = base::join(option.choices, ", ");
    const bool lists_choices =
        !choices.empty() && option.help.find(option.choices.back()) == std::string::npos;
    print_entry(console, "  " + term_of(option), 26,
                option.help + (lists_choices ? " (" + choices + ")" : ""));
  }
}

}  // namespace judge::cli
