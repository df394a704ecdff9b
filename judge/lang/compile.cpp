#include "judge/lang/compile.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <memory>
#include <optional>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/lang/compile_failure.h"

namespace judge::lang {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::minutes kPrepareTime(10);

std::size_t count_errors(const std::string& message) {
  return static_cast<std::size_t>(std::ranges::count_if(
      base::split_lines(message),
      [](std::string_view line) { return line.find(" error: ") != std::string_view::npos; }));
}

class Compiler {
 public:
  Compiler(const Recipe& recipe, const Cache& cache, exec::Level level, const std::stop_token& stop)
      : recipe_(recipe), language_(recipe.language), cache_(cache), level_(level), stop_(stop) {}

  [[nodiscard]] Compiled attempt(const Variables& changes, const fs::path& folder) const {
    const Variables variables = recipe_.variables(changes);
    Compiled result = is_shortcut() ? run_with_shortcut(variables, folder)
                                    : run_commands(variables, prepare(variables), folder);
    if (!result.succeeded) blame_machine(result, recipe_.stage, level_);
    return result;
  }

  [[nodiscard]] bool applies(const Retry& retry, const Compiled& failure) const {
    return failure.repeatable && (retry.when.empty() || holds_any(failure.message, retry.when)) &&
           (retry.unless_flag.empty() || starting_with(recipe_.flags, {retry.unless_flag}).empty());
  }

 private:
  // What is prepared for some sources only makes them faster, and they can do without it.
  [[nodiscard]] bool is_shortcut() const { return !language_.prepare_when.empty(); }

  [[nodiscard]] std::unique_ptr<Workshop> open_workshop(const Variables& variables,
                                                        base::Duration time_limit) const {
    Words readable = {"{reads}", "{prepared}"};
    append(readable, language_.compile_reads);
    Words environment = {"PATH={path}", "LC_ALL=C.UTF-8"};
    append(environment, language_.compile_environment);
    auto workshop = std::make_unique<Workshop>(level_, expand(readable, variables),
                                               expand(environment, variables), time_limit);
    workshop->make_folder("out");
    for (const std::string& file : language_.support) {
      workshop->put("support/" + file, base::embedded(data_files(), "support/" + file));
    }
    return workshop;
  }

  // No source is present while this is made, and builds can only read it.
  [[nodiscard]] Cache::Entry obtain_prepared(const Variables& variables, Cache::Check check) const {
    const Words command = expand(language_.prepare, variables);
    base::Hasher key;
    key.add("prepared").add(recipe_.toolchain.identity);
    for (const std::string& word : command) key.add(word);
    for (const std::string& file : language_.support) {
      key.add(base::embedded(data_files(), "support/" + file));
    }
    const auto fill = [&](const fs::path& folder) {
      const std::unique_ptr<Workshop> workshop = open_workshop(variables, kPrepareTime);
      const Compiled result = workshop->run(command, stop_);
      if (!result.succeeded) {
        throw base::JudgeError(fmt::format("cannot prepare the library of {}: {}", language_.name,
                                           base::trim(result.message)));
      }
      workshop->collect("out", folder);
    };
    return cache_.obtain(key.hex(), fill, check);
  }

  [[nodiscard]] std::optional<Cache::Entry> prepare(
      const Variables& variables, Cache::Check check = Cache::Check::kContents) const {
    if (language_.prepare.empty()) return std::nullopt;
    if (!is_shortcut()) return obtain_prepared(variables, check);
    if (!recipe_.stage.mentions(language_.prepare_when) || !cache_.is_writable())
      return std::nullopt;
    try {
      return obtain_prepared(variables, check);
    } catch (const base::JudgeError&) {
      return std::nullopt;
    }
  }

  // A precompiled header is over 100 MB, so it is searched for damage while the compiler runs.
  [[nodiscard]] Compiled run_with_shortcut(const Variables& variables,
                                           const fs::path& folder) const {
    const std::optional<Cache::Entry> prepared = prepare(variables, Cache::Check::kStamps);
    if (!prepared) return run_commands(variables, std::nullopt, folder);
    std::future<bool> sound =
        std::async(std::launch::async, [&] { return cache_.is_sound(*prepared); });
    Compiled result = run_commands(variables, prepared, folder);
    if (!sound.get()) return run_commands(variables, prepare(variables), folder);
    static const Words kSignsOfMisfit = {"PCH", "precompiled header", "internal compiler error"};
    if (result.succeeded || !holds_any(result.message, kSignsOfMisfit)) return result;
    return run_commands(variables, std::nullopt, folder);
  }

  [[nodiscard]] Compiled run_commands(Variables variables,
                                      const std::optional<Cache::Entry>& prepared,
                                      const fs::path& folder) const {
    if (prepared) variables["prepared"] = {prepared->folder};
    const std::unique_ptr<Workshop> workshop = open_workshop(variables, language_.compile_time);
    for (const StagedFile& file : recipe_.stage.files) workshop->put(file.name, file.text);
    std::string messages;
    for (const Words& command : language_.compile) {
      Compiled result = workshop->run(expand(command, variables), stop_);
      if (!result.succeeded) return result;
      messages += result.message;
    }
    workshop->collect("out", folder);
    if (language_.interpreted) {
      workshop->collect(std::string(kSourceFolder), folder / kSourceFolder);
      if (!language_.support.empty()) workshop->collect("support", folder / "support");
    }
    return {.succeeded = true, .message = messages};
  }

  const Recipe& recipe_;
  const Language& language_;
  const Cache& cache_;
  const exec::Level level_;
  const std::stop_token& stop_;
};

}  // namespace

Compilation compile(const Recipe& recipe, const Cache& cache, exec::Level level,
                    const fs::path& folder, const std::stop_token& stop) {
  const Compiler compiler(recipe, cache, level, stop);
  Compiled first = compiler.attempt({}, folder);
  for (const Retry& retry : recipe.language.retries) {
    if (first.succeeded || !compiler.applies(retry, first)) continue;
    const Compiled again = compiler.attempt(retry.set, folder);
    if (again.succeeded) return {again, retry.note};
    first.repeatable = again.repeatable;
    // Errors that the retry cures would only hide the real one.
    const std::size_t errors = count_errors(again.message);
    if (errors > 0 && errors < count_errors(first.message)) first.message = again.message;
  }
  return {first};
}

}  // namespace judge::lang
