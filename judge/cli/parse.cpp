#include "judge/cli/parse.h"

#include <algorithm>
#include <charconv>
#include <deque>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::cli {
namespace {

std::string chosen(const Option& option, const std::string& value) {
  if (option.choices.empty()) return value;
  if (std::ranges::count(option.choices, base::to_lower(value)) > 0) return base::to_lower(value);
  throw base::UserError(fmt::format("{} takes one of {}, not '{}'{}", option.name,
                                    base::join(option.choices, ", "), value,
                                    base::did_you_mean(value, option.choices)));
}

struct Store {
  const Option& option;
  const std::string& value;

  void operator()(bool* flag) const { *flag = true; }
  void operator()(std::string* text) const { *text = chosen(option, value); }
  void operator()(std::vector<std::string>* list) const { list->push_back(chosen(option, value)); }

  void operator()(std::optional<double>* number) const {
    *number = base::parse_real(value);
    if (!*number) {
      throw base::UserError(fmt::format("{} takes a number ({}) with no unit, not '{}'",
                                        option.name, option.value, value));
    }
  }

  void operator()(std::optional<std::uint64_t>* number) const {
    const char* end = value.data() + value.size();
    const auto [stop, error] = std::from_chars(value.data(), end, number->emplace());
    if (error != std::errc() || stop != end) {
      throw base::UserError(fmt::format("{} takes a whole number, not '{}'", option.name, value));
    }
  }
};

void store(const Option& option, const std::string& value) {
  std::visit(Store{option, value}, option.target);
}

// Returns the words that are not known flags or their values.
std::vector<std::string> parse_flags(const std::vector<Option>& options,
                                     std::vector<std::string> arguments) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const Option& option : options) {
    if (!option.name.starts_with('-')) continue;
    const std::string names = option.name == "--jobs" ? "--jobs,-j" : option.name;
    if (bool* const* flag = std::get_if<bool*>(&option.target)) {
      app.add_flag_callback(names, [flag] { **flag = true; });
      continue;
    }
    app.add_option(names,
                   [&option](const CLI::results_t& values) {
                     for (const std::string& value : values) store(option, value);
                     return true;
                   })
        ->type_name(option.value)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
  // CLI11 would take the next word for the missing value of "--flags=".
  std::erase_if(arguments, [](const std::string& word) {
    return word.starts_with("--") && word.find('=') == word.size() - 1;
  });
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    throw base::UserError(error.what());
  }
  return app.remaining();
}

void refuse_unknown_flags(Command& command, const std::vector<Option>& options,
                          const std::vector<std::string>& words) {
  const auto unknown = std::ranges::find_if(
      words, [](const std::string& word) { return word.size() > 1 && word.starts_with('-'); });
  if (unknown == words.end()) return;
  std::vector<std::string> names{"--json", "--help"};
  for (const Option& option : options) names.push_back(option.name);
  const std::string flag = unknown->substr(0, unknown->find('='));
  const std::string cure = base::did_you_mean(flag, names);
  throw base::UserError(fmt::format(
      "unknown option '{}'{}", flag,
      cure.empty() ? fmt::format("; `judge {} --help` lists them", command.help().name) : cure));
}

}  // namespace

void parse_options(Command& command, std::vector<std::string> arguments) {
  const std::vector<Option> options = command.options();
  const auto separator = std::ranges::find(arguments, "--");
  const std::vector<std::string> plain = parse_flags(options, {arguments.begin(), separator});
  refuse_unknown_flags(command, options, plain);

  // Not left to CLI11, which would split a path such as "[a,b]" into a list.
  std::deque<std::string> words(plain.begin(), plain.end());
  if (separator != arguments.end()) words.insert(words.end(), separator + 1, arguments.end());
  for (const Option& option : options) {
    if (option.name.starts_with('-')) continue;
    for (bool takes_more = true; takes_more && !words.empty(); words.pop_front()) {
      store(option, words.front());
      takes_more = std::holds_alternative<std::vector<std::string>*>(option.target);
    }
  }
  if (words.empty()) return;
  throw base::UserError(fmt::format("'{}' is one argument too many; usage: judge {} {}",
                                    words.front(), command.help().name, command.help().usage));
}

}  // namespace judge::cli
