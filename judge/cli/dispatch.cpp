#include "judge/cli/dispatch.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/cli/help.h"
#include "judge/cli/manual_page.h"
#include "judge/cli/parse.h"
#include "judge/report/error_text.h"

namespace judge::cli {
namespace {

// Removes every use of a flag that comes before "--".
bool take_flag(std::vector<std::string>& arguments, const std::string& flag) {
  const auto end = std::ranges::find(arguments, "--");
  const auto kept_end = std::remove(arguments.begin(), end, flag);
  const bool found = kept_end != end;
  arguments.erase(kept_end, end);
  return found;
}

std::unique_ptr<Command> command_named(const std::string& name) {
  std::vector<std::string> names;
  for (std::unique_ptr<Command>& command : all_commands()) {
    names.push_back(command->help().name);
    if (names.back() == name) return std::move(command);
  }
  std::string cure = base::did_you_mean(name, names);
  if (name.starts_with('-'))
    cure = "; options go after the command, and `judge --help` lists those";
  throw base::UserError(fmt::format("unknown command '{}'{}", name,
                                    cure.empty() ? "; `judge --help` lists them" : cure));
}

int run_command(Context& context, std::vector<std::string> arguments) {
  bool wants_help = take_flag(arguments, "--help");
  wants_help = take_flag(arguments, "-h") || wants_help;
  if (!arguments.empty() && arguments.front() == "help") {
    wants_help = true;
    arguments.erase(arguments.begin());
  }
  if (arguments.empty()) {
    if (context.json) throw base::UserError("no command was given; `judge --help` lists them");
    print_overview(wants_help ? context.out : context.err);
    return wants_help ? 0 : 2;
  }
  if (arguments.front() == "--version") {
    if (context.json) print_json(context, {{"version", JUDGE_VERSION}});
    if (!context.json) context.out.line("judge " JUDGE_VERSION);
    return 0;
  }
  if (arguments.front() == "--man") {
    context.out.raw(manual_page());
    return 0;
  }
  const std::unique_ptr<Command> command = command_named(arguments.front());
  if (wants_help) {
    print_help(context.out, *command);
    return 0;
  }
  parse_options(*command, {arguments.begin() + 1, arguments.end()});
  return command->run(context);
}

int exit_code_of(const std::exception& error) {
  if (dynamic_cast<const base::UserError*>(&error) != nullptr) return 2;
  const auto* system = dynamic_cast<const std::filesystem::filesystem_error*>(&error);
  constexpr std::array kBadPaths{std::errc::permission_denied, std::errc::filename_too_long,
                                 std::errc::too_many_symbolic_link_levels,
                                 std::errc::not_a_directory};
  const auto is_its_cause = [&](std::errc cause) { return system->code() == cause; };
  return system != nullptr && std::ranges::any_of(kBadPaths, is_its_cause) ? 2 : 3;
}

}  // namespace

int report_failure(Context& context, const std::exception& error) {
  report::print_error(context.err, error);
  try {
    if (context.json) print_json(context, {{"error", report::error_to_json(error)}});
  } catch (const base::JudgeError&) {
    return 3;  // Standard output cannot be written, which may be the very error just shown.
  }
  return exit_code_of(error);
}

int dispatch(const std::vector<std::string>& arguments) {
  report::Console out(STDOUT_FILENO), err(STDERR_FILENO);
  std::vector<std::string> rest = arguments;
  Context context{out, err, take_flag(rest, "--json")};
  try {
    return run_command(context, std::move(rest));
  } catch (const std::exception& error) {
    return report_failure(context, error);
  }
}

}  // namespace judge::cli
