#include "judge/toolchain/checkup.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <fstream>
#include <utility>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/files.h"
#include "judge/base/parallel.h"
#include "judge/base/temp_folder.h"
#include "judge/base/text.h"
#include "judge/exec/streams.h"
#include "judge/toolchain/builder.h"
#include "judge/toolchain/recipe.h"

namespace judge::toolchain {
namespace {

Words cures_for_full() {
  struct Switch {
    const char* name;
    const char* blocking;
    const char* allowing;
  };
  constexpr std::array kSwitches{Switch{"kernel.apparmor_restrict_unprivileged_userns", "1", "0"},
                                 Switch{"kernel.unprivileged_userns_clone", "0", "1"},
                                 Switch{"user.max_user_namespaces", "0", "10000"}};
  Words cures;
  for (const Switch& setting : kSwitches) {
    std::string value;
    std::ifstream("/proc/sys/" + base::replace_all(setting.name, ".", "/")) >> value;
    if (value != setting.blocking) continue;
    cures.push_back(fmt::format("sudo sysctl {}={}", setting.name, setting.allowing));
  }
  if (cures.empty()) {
    cures.emplace_back(
        "allow user namespaces; for a container, start it with --security-opt seccomp=unconfined "
        "--security-opt apparmor=unconfined --security-opt systempaths=unconfined");
  }
  return cures;
}

// What went wrong with a program that should double 21, or nothing.
std::optional<std::string> try_self_test(const Language& language, const Builder& builder,
                                         exec::Level level, const Words& flags = {}) {
  if (language.self_test.empty()) return std::nullopt;
  const base::TempFolder folder;
  const std::filesystem::path file =
      folder.path() / ("Main" + (language.extensions.empty() ? "" : language.extensions.front()));
  base::write_file(file, language.self_test + "\n");
  const Build build = builder.build({.path = file, .language = language.name, .flags = flags});
  if (!build.program) return "its test program does not compile: " + build.diagnostics;
  exec::Sandbox sandbox({.level = level,
                         .readable = build.program->readable,
                         .starts_processes = build.program->starts_processes});
  const base::Fd input = exec::sealed_input(base::Bytes("21\n"));
  base::Fd output = exec::capture_file();
  base::Fd errors = exec::capture_file();
  exec::Command command = command_for(
      *build.program, {.cpu = std::chrono::seconds(10), .wall = std::chrono::seconds(30)});
  command.streams = {input.get(), output.get(), errors.get()};
  const exec::Outcome outcome = sandbox.run(command);
  if (!outcome.succeeded()) {
    return fmt::format("its test program failed: {}; {}", exec::describe(outcome),
                       base::Bytes(std::move(errors)).substr(0, base::kKiB));
  }
  const std::string printed = base::Bytes(std::move(output)).substr(0, base::kKiB);
  if (base::trim(printed) == "42") return std::nullopt;
  return "its test program should print 42, and printed: " + printed;
}

LanguageCheck check_language(const Language& language, const LanguageTable& table,
                             const Builder& builder, const Cache& cache, exec::Level level) {
  LanguageCheck check{.language = language.name};
  try {
    const Recipe tools = choose_tools(language.name, false, table, cache);
    check.tool = base::join(tools.toolchain.variables.at("tool"), " ");
    check.version = base::join(tools.toolchain.variables.at("version"), " ");
    const std::optional<std::string> failure = try_self_test(language, builder, level);
    if (failure) {
      check.health = Health::kBroken;
      check.message = base::abbreviate(base::join(base::split_words(*failure), " "), 400);
    } else if (is_older(check.version, tools.language.old_below)) {
      check.health = Health::kOld;
      check.message = fmt::format(
          "{} {} is much older than the sites' {}; code that they accept may not compile",
          std::filesystem::path(check.tool).filename().string(), check.version,
          tools.language.site_version);
    }
  } catch (const MissingToolchain& error) {
    check.health = Health::kMissing;
    check.message = error.what();
  } catch (const std::runtime_error& error) {
    check.health = Health::kBroken;
    check.message = error.what();
  }
  return check;
}

}  // namespace

std::string_view name_of(Health health) {
  constexpr std::array kNames{"ok", "old", "missing", "broken"};
  return kNames.at(static_cast<std::size_t>(health));
}

std::vector<LevelCheck> check_levels() {
  LevelCheck full{exec::Level::kFull, exec::obstacle_to(exec::Level::kFull)};
  LevelCheck basic{exec::Level::kBasic, exec::obstacle_to(exec::Level::kBasic)};
  if (full.obstacle) full.cures = cures_for_full();
  if (basic.obstacle) {
    basic.cures = {"use Linux 5.13 or later, with landlock in the kernel's lsm= list"};
  }
  return {full, basic};
}

std::vector<LanguageCheck> check_languages(
    std::vector<std::string> names, const Cache& cache, exec::Level level,
    const std::function<void(const std::string&)>& starting) {
  const LanguageTable table;
  if (names.empty()) names = table.main_names();
  std::vector<Language> languages;
  languages.reserve(names.size());
  for (const std::string& name : names) languages.push_back(table.find(name));
  const Builder builder(cache, level);
  std::vector<LanguageCheck> checks(languages.size());
  std::atomic<std::size_t> next = 0;
  base::run_workers(exec::usable_cores(), {}, [&](unsigned, const std::stop_token&) {
    for (std::size_t index = next++; index < languages.size(); index = next++) {
      starting(languages[index].name);
      checks[index] = check_language(languages[index], table, builder, cache, level);
    }
  });
  return checks;
}

std::optional<std::string> try_flags(const std::string& language, const Words& flags,
                                     const Builder& builder, exec::Level level) {
  return try_self_test(LanguageTable().find(language), builder, level, flags);
}

bool is_older(std::string_view version, std::string_view than) {
  return !version.empty() && base::natural_less(version, than);
}

}  // namespace judge::toolchain
