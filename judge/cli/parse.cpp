// The only file that includes CLI11, which is slow to compile.
#include "judge/cli/parse.h"

#include <algorithm>
#include <filesystem>
#include <limits>
#include <utility>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/problem/site.h"

namespace judge::cli {
namespace {

// CLI11 splits the path "[a,b]" into a list, takes the next word for the value of "--flags=", and
// ends a command at "++" or "--". A NUL, which no argument can hold, hides such a value from it.
constexpr char kShield = '\0';

std::vector<std::string> shielded(const std::vector<std::string>& arguments) {
  std::vector<std::string> words;
  bool options_ended = false;
  for (std::string word : arguments) {
    if (word == "--" && !std::exchange(options_ended, true)) continue;
    const std::size_t value = word.starts_with("--") && !options_ended ? word.find('=') + 1 : 0;
    if (options_ended || value == word.size() || word[value] == '[' || word == "++") {
      word.insert(value, 1, kShield);
    }
    words.push_back(std::move(word));
  }
  return words;
}

std::string unshielded(std::string word) {
  std::erase(word, kShield);
  return word;
}

// CLI11 alone would read "010" as 8, and both "-1" and a number too large as the largest.
void check_whole_number(const Option& option, std::string& value) {
  const std::string largest = std::to_string(std::numeric_limits<std::uint64_t>::max());
  value.erase(0, std::min(value.find_first_not_of('0'), value.size() - 1));
  if (!std::ranges::all_of(value, base::is_digit) || base::natural_less(largest, value)) {
    throw base::UserError(fmt::format("{} takes a whole number, not '{}'", option.name, value));
  }
}

void check_path(const std::string& value) {
  std::error_code ignored;
  if (problem::host_of(value).empty() || std::filesystem::exists(value, ignored)) return;
  throw base::UserError(fmt::format(
      "'{}' is a web address, and the judge fetches nothing; run `judge listen` and click "
      "Competitive Companion's green plus on that page, or run `judge new NAME` and paste its "
      "samples into `judge add NAME`",
      value));
}

// Leaves `value` as CLI11 is to convert it.
void check_value(const CLI::App& app, const Option& option, std::string& value) {
  const bool is_next_option =
      value.starts_with("--") && (app.get_option_no_throw(value) != nullptr ||
                                  app.get_parent()->get_option_no_throw(value) != nullptr);
  value = unshielded(value);
  if (option.name.starts_with('-') &&
      (is_next_option || (value.empty() && option.name != "--flags"))) {
    throw base::UserError(fmt::format("{0} needs a value: {0} {1}", option.name, option.value));
  }
  if (!option.choices.empty() && !CLI::IsMember(option.choices, CLI::ignore_case)(value).empty()) {
    throw base::UserError(fmt::format("{} takes one of {}, not '{}'{}", option.name,
                                      base::join(option.choices, ", "), value,
                                      base::did_you_mean(value, option.choices)));
  }
  if (std::holds_alternative<std::optional<std::uint64_t>*>(option.target)) {
    check_whole_number(option, value);
  } else if (std::holds_alternative<std::optional<double>*>(option.target) &&
             !base::parse_real(value)) {
    throw base::UserError(fmt::format("{} takes a number ({}) with no unit, not '{}'", option.name,
                                      option.value, value));
  }
  if (option.value.starts_with("PROBLEM") || option.value == "DIR") check_path(value);
}

struct Declare {
  CLI::App& app;
  std::string names;

  CLI::Option* operator()(bool* flag) const { return app.add_flag(names, *flag); }
  CLI::Option* operator()(std::string* text) const {
    return app.add_option(names, *text)->take_last();
  }
  CLI::Option* operator()(std::vector<std::string>* list) const {
    return app.add_option(names, *list)->allow_extra_args(!names.starts_with('-'));
  }
  template <typename Number>
  CLI::Option* operator()(std::optional<Number>* number) const {
    return app.add_option_function<Number>(names, [number](Number value) { *number = value; })
        ->take_last();
  }
};

void declare_options(CLI::App& app, const std::vector<Option>& options) {
  for (const Option& option : options) {
    std::string names = option.name == "--jobs" ? "--jobs,-j" : option.name;
    if (!names.starts_with('-')) names = fmt::format("positional{}", &option - options.data());
    CLI::Option* declared = std::visit(Declare{app, names}, option.target);
    if (std::holds_alternative<bool*>(option.target)) continue;
    const auto check = [&app, &option](std::string& value) {
      check_value(app, option, value);
      return std::string();
    };
    declared->type_name(option.value)->transform(CLI::Validator(check, ""));
  }
}

[[noreturn]] void refuse_command(const std::string& name) {
  std::vector<std::string> names;
  for (const std::unique_ptr<Command>& command : all_commands()) {
    names.push_back(command->help().name);
  }
  const std::string cure = name.starts_with('-')
                               ? "; options go after the command, and `judge --help` lists those"
                               : base::did_you_mean(name, names);
  throw base::UserError(fmt::format("unknown command '{}'{}", name,
                                    cure.empty() ? "; `judge --help` lists them" : cure));
}

[[noreturn]] void refuse_extra(Command& command, const std::string& word) {
  const Command::Help help = command.help();
  if (word.size() < 2 || !word.starts_with('-')) {
    throw base::UserError(fmt::format("'{}' is one argument too many; usage: judge {} {}",
                                      unshielded(word), help.name, help.usage));
  }
  std::vector<std::string> names{"--json", "--help"};
  for (const Option& option : command.options()) names.push_back(option.name);
  const std::string flag = word.substr(0, word.find('='));
  const std::string cure = base::did_you_mean(flag, names);
  throw base::UserError(
      fmt::format("unknown option '{}'{}", flag,
                  cure.empty() ? fmt::format("; `judge {} --help` lists them", help.name) : cure));
}

}  // namespace

Request parse_arguments(const std::vector<std::string>& arguments, bool& json) {
  Request request;
  CLI::App app;
  app.set_help_flag();  // Ours leads with examples, and is given even beside a mistake.
  app.allow_extras()->fallthrough()->require_subcommand(0, 1);
  app.add_flag("--json", json)->trigger_on_parse();
  const CLI::Option* help = app.add_flag("--help,-h");
  const CLI::Option* version = app.add_flag("--version");
  const CLI::Option* manual = app.add_flag("--man");
  const CLI::App* help_command = app.add_subcommand("help")->silent();

  std::vector<std::unique_ptr<Command>> commands = all_commands();
  std::vector<Option> options;
  bool command_came_first = false;
  for (std::unique_ptr<Command>& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command->help().name);
    // Declaring every command's options would slow the start of each.
    subcommand->preparse_callback([&, subcommand](std::size_t) {
      command_came_first = app.remaining().empty();
      request.command = std::move(command);
      options = request.command->options();
      declare_options(*subcommand, options);
    });
  }

  std::vector<std::string> words = shielded(arguments);
  std::ranges::reverse(words);
  std::optional<std::string> mistake;
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    mistake = unshielded(error.what());
  } catch (const base::UserError& error) {
    mistake = error.what();
  }

  const std::vector<std::string> extras = app.remaining();
  if (!extras.empty() && !command_came_first) refuse_command(unshielded(extras.front()));
  if (*version || *manual) {
    request.action = *version ? Request::Action::kVersion : Request::Action::kManual;
  } else if (*help || *help_command) {
    request.action = Request::Action::kHelp;
  } else if (!extras.empty()) {
    refuse_extra(*request.command, extras.front());
  } else if (mistake) {
    throw base::UserError(*mistake);
  }
  return request;
}

}  // namespace judge::cli
