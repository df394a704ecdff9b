#include "judge/toolchain/compile.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::minutes kPrepareTime(10);

std::size_t count_errors(const std::string& message) {
  return static_cast<std::size_t>(
      std::ranges::count_if(base::split_lines(message), [](std::string_view line) {
        // Not those of a compiler that is too old for the retry's flags.
        return line.starts_with("judge-") && line.find(" error: ") != std::string_view::npos;
      }));
}

// A driver reports its helper's death, or a full disk, with the exit code of a compile error.
// Throws JudgeError for those, and marks any other failure that may not recur.
void blame_machine(Compiled& failure, const Stage& stage, exec::Level level) {
  static const Words kSigns = {"No space left on device",
                               "no space left on device",
                               "Disk quota exceeded",
                               "Disk full",
                               "FATAL UNHANDLED EXCEPTION",
                               "Input/output error",
                               "Too many open files",
                               "unction not implemented",
                               "Resource temporarily unavailable",
                               "Killed signal terminated program",
                               "Terminated signal terminated program",
                               "terminated with signal 9",
                               "terminated with signal 15",
                               "terminated with signal 7",
                               "cannot execute '",
                               "Error occurred during initialization of VM",
                               "insufficient memory for the Java Runtime"};
  if (!failure.repeatable) return;
  // There the compiler has a file system to itself, which only the source can have filled.
  if (level == exec::Level::kFull &&
      holds_any(failure.message, {"o space left on device", "Disk full"})) {
    failure.repeatable = false;
    failure.message.insert(0, "the program is too large; is a huge array given initial values?\n");
    return;
  }
  for (const std::string_view line : base::split_lines(failure.message)) {
    for (const std::string& sign : kSigns) {
      if (line.find(sign) == std::string_view::npos || stage.mentions(sign)) continue;
      throw base::JudgeError(
          fmt::format("the compiler failed through no fault of the source: {}", line));
    }
  }
  // A compiler killed in silence, or short of memory, may do better another time.
  failure.repeatable = !base::trim(failure.message).empty() &&
                       !holds_any(failure.message, {"out of memory", "memory exhausted", "Killed",
                                                    "internal compiler error"});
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
    if (holds_any(failure.message, language_.lacks_files)) return false;
    return failure.repeatable && (retry.when.empty() || holds_any(failure.message, retry.when)) &&
           (retry.unless_flag.empty() || starting_with(recipe_.flags, {retry.unless_flag}).empty());
  }

 private:
  // What is prepared for some sources only makes them faster, and they can do without it.
  [[nodiscard]] bool is_shortcut() const { return !language_.prepare_when.empty(); }

  [[nodiscard]] std::unique_ptr<CompilerSandbox> open_sandbox(const Variables& variables,
                                                              base::Duration time_limit) const {
    Words readable = {"{reads}", "{prepared}"};
    append(readable, language_.compile_reads);
    Words environment = {"PATH={path}", "LC_ALL=C.UTF-8"};
    append(environment, language_.compile_environment);
    auto sandbox = std::make_unique<CompilerSandbox>(level_, expand(readable, variables),
                                                     expand(environment, variables), time_limit);
    sandbox->make_folder("out");
    for (const auto& [name, text] : language_.support) sandbox->put(std::string(name), text);
    return sandbox;
  }

  // No source is present while this is made, and builds can only read it.
  [[nodiscard]] Cache::Entry obtain_prepared(const Variables& variables, Cache::Check check) const {
    const Words command = expand(language_.prepare, variables);
    base::Hasher key;
    key.add("prepared").add(recipe_.toolchain.identity);
    for (const std::string& word : command) key.add(word);
    for (const base::EmbeddedFile& file : language_.support) key.add(file.contents);
    const auto fill = [&](const fs::path& folder) {
      const std::unique_ptr<CompilerSandbox> sandbox = open_sandbox(variables, kPrepareTime);
      const Compiled result = sandbox->run(command, stop_);
      if (!result.succeeded) {
        throw base::JudgeError(fmt::format("cannot prepare the library of {}: {}", language_.name,
                                           base::trim(result.message)));
      }
      sandbox->collect("out", folder);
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
    const std::unique_ptr<CompilerSandbox> sandbox =
        open_sandbox(variables, language_.compile_time);
    for (const StagedFile& file : recipe_.stage.files) sandbox->put(file.name, file.text);
    for (const std::string& name : recipe_.stage.includes) sandbox->make_folder(name);
    std::string messages;
    for (const Words& command : language_.compile) {
      Compiled result = sandbox->run(expand(command, variables), stop_);
      if (!result.succeeded) return result;
      messages += result.message;
    }
    sandbox->collect("out", folder);
    if (language_.interpreted) {
      std::set<std::string> trees;
      for (const StagedFile& file : recipe_.stage.files) trees.insert(*fs::path(file.name).begin());
      for (const std::string& tree : trees) sandbox->collect(tree, folder / tree);
      if (!language_.support.empty()) sandbox->collect("support", folder / "support");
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

}  // namespace judge::toolchain
