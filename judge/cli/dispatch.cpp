#include "judge/cli/dispatch.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/cli/help.h"
#include "judge/cli/manual_page.h"
#include "judge/cli/parse.h"
#include "judge/report/error_text.h"

namespace judge::cli {
namespace {

int carry_out(Context& context, const Request& request) {
  using enum Request::Action;
  if (request.action == kVersion) {
    if (context.json) print_json(context, {{"version", JUDGE_VERSION}});
    if (!context.json) context.out.line("judge " JUDGE_VERSION);
  } else if (request.action == kManual) {
    context.out.raw(manual_page());
  } else if (!request.command) {
    if (context.json) throw base::UserError("no command was given; `judge --help` lists them");
    print_overview(request.action == kHelp ? context.out : context.err);
    return request.action == kHelp ? 0 : 2;
  } else if (request.action == kHelp) {
    print_help(context.out, *request.command);
  } else {
    return request.command->run(context);
  }
  return 0;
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
  Context context{out, err};
  try {
    return carry_out(context, parse_arguments(arguments, context.json));
  } catch (const std::exception& error) {
    return report_failure(context, error);
  }
}

}  // namespace judge::cli
