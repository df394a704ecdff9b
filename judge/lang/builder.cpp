#include "judge/lang/builder.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/lang/compile.h"
#include "judge/lang/encoding.h"
#include "judge/lang/main_class.h"
#include "judge/lang/recipe.h"

namespace judge::lang {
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

bool runs_on_jvm(const Language& language) {
  return language.dialect == "java" || language.dialect == "kotlin";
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
  for (const StagedFile& file : recipe.stage.files) hasher.add(file.name).add(file.text);
  return hasher.hex();
}

Record record_of(const Recipe& recipe, const Compilation& compilation, const fs::path& program) {
  Record record{compilation.result.succeeded, recipe.stage.entry, compilation.note,
                compilation.result.message};
  if (!record.succeeded || !runs_on_jvm(recipe.language) || !record.entry.empty()) return record;
  const std::string& file = recipe.stage.files.front().name;
  record.entry = find_main_class(program, fs::path(file).stem()).value_or("");
  if (!record.entry.empty()) return record;
  const bool java = recipe.language.dialect == "java";
  return {.message = fmt::format("{}: error: there is no `{}` to start from\n", file,
                                 java ? "public static void main(String[] args)" : "fun main()")};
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

// Why it may have failed, beyond what the compiler knows.
std::string advice_on(const Stage& stage, const std::string& message) {
  std::string advice;
  for (const std::string& line : stage.withheld) advice += fmt::format("note: {}\n", line);
  for (const StagedFile& file : stage.files) {
    if (!blames_encoding(message, file.text)) continue;
    advice +=
        fmt::format("note: {} is not UTF-8; name its encoding, as in --encoding {}\n", file.name,
                    file.text.find('\0') == std::string::npos ? "cp949" : "utf-16");
  }
  return advice;
}

Program program_of(const Recipe& recipe, const fs::path& folder, const std::string& entry) {
  const Language& language = recipe.language;
  Variables variables = recipe.variables();
  variables["folder"] = {folder};
  variables["entry"] = {entry};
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
                  .out_of_memory_signs = language.out_of_memory};
  for (const std::string& path : expand(language.run_reads, variables)) {
    program.readable.emplace_back(path);
  }
  return program;
}

Build describe_build(const Source& source, const Recipe& recipe, const Record& record) {
  Build build{.language = recipe.language.name, .notes = recipe.stage.notes};
  // The advice goes first, since a long message is cut when it is shown.
  const std::string advice = record.succeeded ? "" : advice_on(recipe.stage, record.message);
  build.diagnostics =
      with_user_paths({.files = recipe.stage.user_files()}, advice + record.message);
  if (!record.note.empty()) build.notes.push_back(record.note);
  const bool one_program = recipe.stage.files.size() == 1 && !source.call && source.entry.empty();
  if (!record.succeeded || !one_program) return build;
  if (recipe.language.dialect == "java" && record.entry != "Main") {
    build.notes.push_back("Baekjoon wants a class Main in no package; this is " + record.entry);
  } else if (recipe.language.dialect == "kotlin" && record.entry.find('.') != std::string::npos) {
    build.notes.emplace_back("Baekjoon wants no package line");
  }
  return build;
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
  const Recipe recipe = plan_build(source, state_->table, state_->cache);
  if (recipe.mismatch) return describe_build(source, recipe, {.message = *recipe.mismatch});
  // What a confined compiler made will do at any level, so finding it spares trying the levels.
  std::string key = key_of(recipe, exec::Level::kFull);
  std::optional<Cache::Entry> entry =
      state_->level.settled() ? std::nullopt : state_->cache.find(key);
  try {
    if (!entry) {
      const exec::Level level = state_->level.get();
      key = key_of(recipe, level);
      entry = compile_once(recipe, key, state_->cache, level, stop);
    }
  } catch (const PassingFailure& failure) {
    return describe_build(source, recipe, failure.record);
  } catch (const BuildStopped&) {
    return {.language = recipe.language.name};
  }
  const Record record = Record::load(entry->folder / "record");
  Build build = describe_build(source, recipe, record);
  if (!record.succeeded) return build;
  build.program = program_of(recipe, entry->folder / "program", record.entry);
  build.program->call = source.call;
  build.program->fingerprint = key;
  build.program->lease = entry->lease;
  return build;
}

std::optional<std::string> language_of(const fs::path& file) {
  return shared_table().name_for(file);
}

std::string dialect_of(const std::string& language) {
  return shared_table().find(language).dialect;
}

std::vector<std::string> language_names() { return shared_table().names(); }

}  // namespace judge::lang
