#include "judge/toolchain/builder.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/toolchain/compile.h"
#include "judge/toolchain/recipe.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

// What is kept of a compilation, beside the program.
struct Record {
  bool succeeded = false;
  std::string entry;
  std::string note;
  std::string message;

  void save(const fs::path& file) const {
    base::write_file(file, fmt::format("{:d}\n{}\n{}\n{}", succeeded, entry, note, message));
  }

  static Record load(const fs::path& file) {
    const std::string text = base::read_file(file);
    std::string_view rest = text;
    const auto line = [&] {
      const std::string_view piece = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(rest.size(), piece.size() + 1));
      return std::string(piece);
    };
    return {line() == "1", line(), line(), std::string(rest)};
  }
};

// A compile error that must not be kept.
struct PassingFailure {
  Record record;
};

const LanguageTable& shared_table() {
  static const LanguageTable kTable;
  return kTable;
}

std::string key_of(const Recipe& recipe, exec::Level level) {
  base::Hasher hasher;
  hasher.add("program 1").add(recipe.language.fingerprint).add(recipe.toolchain.identity);
  // An unconfined compiler may have read files that a confined one must not pass on.
  hasher.add(level == exec::Level::kNone ? "unconfined" : "confined");
  hasher.add(recipe.stage.entry);
  for (const Words* words : {&recipe.flags, &recipe.stage.compiled, &recipe.stage.includes}) {
    hasher.add(std::to_string(words->size()));
    for (const std::string& word : *words) hasher.add(word);
  }
  for (const StagedFile& file : recipe.stage.files) {
    hasher.add(file.name).add(file.text).add(file.is_working_file ? "working" : "");
  }
  return hasher.hex();
}

Record record_of(const Recipe& recipe, const Compilation& compilation, const fs::path& program) {
  Record record{compilation.result.succeeded, recipe.stage.entry, compilation.note,
                compilation.result.message};
  const dialect::Entry& entry = recipe.language.dialect->entry;
  if (!record.succeeded || !entry.find || !record.entry.empty()) return record;
  const std::string& file = recipe.stage.files.front().name;
  record.entry = entry.find(program, fs::path(file).filename());
  if (!record.entry.empty()) return record;
  return {.message =
              fmt::format("{}: error: there is no `{}` to start from\n", file, entry.expected)};
}

Cache::Entry compile_once(const Recipe& recipe, const std::string& key, const Cache& cache,
                          exec::Level level, const std::stop_token& stop) {
  return cache.obtain(key, [&](const fs::path& folder) {
    const Compilation compilation = compile(recipe, cache, level, folder / "program", stop);
    const Record record = record_of(recipe, compilation, folder / "program");
    if (!compilation.result.repeatable) throw PassingFailure{record};
    record.save(folder / "record");
  });
}

Program program_of(const Source& source, const Recipe& recipe, const fs::path& folder,
                   const std::string& entry) {
  const Language& language = recipe.language;
  Variables variables = recipe.variables({}, {folder});
  variables["entry"] = {entry};
  Words copies;
  for (const std::string& name : recipe.stage.includes) copies.push_back(folder / name);
  variables["import_path"] = copies.empty() ? Words() : Words{base::join(copies, ":")};
  variables["runtime"] = {source.warm_runtime};
  const std::string_view warm = language.dialect->warm(source.call.has_value()).arguments;
  variables["warm"] = expand(base::split_words(source.warm_runtime.empty() ? "" : warm), variables);
  Program program{.language = language.name,
                  .dialect = language.dialect,
                  .folder = folder,
                  .entry = entry,
                  .files = recipe.stage.user_files(),
                  .arguments = expand(language.run, variables),
                  .environment = expand(language.environment, variables),
                  .readable = {folder},
                  .starts_processes = language.starts_processes,
                  .allowance = language.allowance,
                  .out_of_memory_signs = language.out_of_memory,
                  .call = source.call,
                  .infers_lengths = recipe.infers_lengths};
  for (const std::string& path : expand(language.run_reads, variables)) {
    program.readable.emplace_back(path);
  }
  for (const StagedFile& file : recipe.stage.files) {
    if (!file.is_working_file) continue;
    program.working_files.push_back(
        {fs::path(file.name).lexically_relative(recipe.stage.home), base::Bytes(file.text)});
  }
  return program;
}

// The first few in the compiler's `message` that are about the user's files and point at bugs, or
// that the user's flags ask for. Each is one line, with the user's path.
Words pick_warnings(const Recipe& recipe, const Program& names, std::string_view message) {
  constexpr std::size_t kMostWarnings = 20;
  const std::string text = with_built_names(names, message);
  std::vector<std::string_view> lines = base::split_lines(text);
  const bool chosen = recipe.chooses_warnings();
  if (const auto sift = recipe.language.dialect->sift_warnings) sift(lines, chosen);
  const Words signs = chosen ? Words{" warning: "} : recipe.language.warnings;
  Words warnings;
  for (const std::string_view line : lines) {
    const auto is_in = [&](const UserFile& file) {
      return line.starts_with(file.built_name + ":");
    };
    if (!holds_any(std::string(line), signs) || std::ranges::none_of(names.files, is_in)) continue;
    const std::string warning = with_user_paths(names, line);
    if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    if (warnings.size() == kMostWarnings) break;
  }
  return warnings;
}

Build describe_build(const Source& source, const Recipe& recipe, const Record& record) {
  Build build{.language = recipe.language.name, .notes = recipe.stage.notes};
  // The advice goes first, since a long message is cut when it is shown.
  std::string advice;
  for (const std::string& line : recipe.stage.withheld) advice += fmt::format("note: {}\n", line);
  const Program names{.files = recipe.stage.user_files()};
  build.diagnostics = with_user_paths(names, (record.succeeded ? "" : advice) + record.message);
  if (record.succeeded) build.warnings = pick_warnings(recipe, names, record.message);
  if (!record.note.empty()) build.notes.push_back(record.note);
  const bool one_program = recipe.stage.files.size() == 1 && !source.call && source.entry.empty();
  const auto site_note = recipe.language.dialect->entry.site_note;
  if (!record.succeeded || !one_program || !site_note) return build;
  if (const std::string note = site_note(record.entry); !note.empty()) build.notes.push_back(note);
  return build;
}

Build follow_recipe(const Source& source, const Recipe& recipe, const Cache& cache,
                    const exec::LevelChoice& levels, const std::stop_token& stop) {
  if (recipe.mismatch) return describe_build(source, recipe, {.message = *recipe.mismatch});
  // What a confined compiler made will do at any level, so finding it spares trying the levels.
  std::string key = key_of(recipe, exec::Level::kFull);
  std::optional<Cache::Entry> entry = levels.settled() ? std::nullopt : cache.find(key);
  try {
    if (!entry) {
      const exec::Level level = levels.get();
      key = key_of(recipe, level);
      entry = compile_once(recipe, key, cache, level, stop);
    }
  } catch (const PassingFailure& failure) {
    return describe_build(source, recipe, failure.record);
  } catch (const BuildStopped&) {
    return {.language = recipe.language.name};
  }
  const Record record = Record::load(entry->folder / "record");
  for (const base::UserError& error : recipe.stage.unreadable) {
    const std::string name = fs::path(error.place().file).filename();
    if (!record.succeeded && holds_any(record.message, {name})) throw base::UserError(error);
  }
  Build build = describe_build(source, recipe, record);
  if (!record.succeeded) return build;
  build.program = program_of(source, recipe, entry->folder / "program", record.entry);
  build.program->fingerprint = key;
  build.program->lease = entry->lease;
  return build;
}

// Nothing if the source, or a file that it needs, cannot be read.
std::optional<Stage> stage_without_tools(Source source) {
  source.encoding = "latin1";  // Any bytes are that, and names can be found whatever they mean.
  try {
    const LanguageTable& table = shared_table();
    const Language language = table.find(detect_language(source, table));
    Words flags = language.flags;
    append(flags, source.flags);
    Stage stage = stage_source(source, language, table);
    stage_references(stage, source, language, flags, {}, Reach::kSiblings);
    return stage;
  } catch (const base::UserError&) {
    return std::nullopt;
  }
}

}  // namespace

struct Builder::State {
  Cache cache;
  exec::LevelChoice level;
  LanguageTable table;
};

Builder::Builder(const Cache& cache, const exec::LevelChoice& level)
    : state_(std::make_unique<State>(State{cache, level, LanguageTable()})) {}

Builder::~Builder() = default;

Build Builder::build(const Source& source, const std::stop_token& stop) const {
  const auto& [cache, level, table] = *state_;
  const Recipe alone = plan_build(source, table, cache, Reach::kNamed);
  Build build = follow_recipe(source, alone, cache, level, stop);
  // Only a source that does not build by itself has the files around it read.
  const Words& signs = alone.language.lacks_files;
  if (build.program || alone.mismatch || stop.stop_requested() ||
      (!signs.empty() && !holds_any(build.diagnostics, signs))) {
    return build;
  }
  const Recipe joined = plan_build(source, table, cache, Reach::kSiblings);
  if (joined.stage.compiled.size() <= alone.stage.compiled.size()) return build;
  return follow_recipe(source, joined, cache, level, stop);
}

std::vector<fs::path> files_of(const Source& source) {
  std::vector<fs::path> files;
  if (const std::optional<Stage> stage = stage_without_tools(source)) {
    for (const UserFile& file : stage->user_files()) files.push_back(file.path);
  }
  return files.empty() ? std::vector{source.path} : files;
}

std::vector<fs::path> paths_sought_for(const Source& source) {
  std::vector<fs::path> paths{source.path};
  if (const std::optional<Stage> stage = stage_without_tools(source)) {
    for (const UserFile& file : stage->user_files()) paths.push_back(file.path);
    paths.insert(paths.end(), stage->sought.begin(), stage->sought.end());
  }
  return paths;
}

std::string language_of_source(const Source& source) {
  return shared_table().find(detect_language(source, shared_table())).name;
}

std::optional<std::string> language_of(const fs::path& file) {
  return shared_table().name_for(file);
}

std::string extension_of(const std::string& language) {
  const Words extensions = shared_table().find(language).extensions;
  return extensions.empty() ? "" : extensions.front();
}

std::string dialect_of(const std::string& language) {
  return shared_table().find(language).dialect_name;
}

std::vector<std::string> language_names() { return shared_table().names(); }

}  // namespace judge::toolchain
