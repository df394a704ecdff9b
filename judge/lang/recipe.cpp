#include "judge/lang/recipe.h"

#include <algorithm>
#include <utility>

#include "judge/harness/harness.h"
#include "judge/lang/adapt.h"
#include "judge/lang/builder.h"
#include "judge/lang/headers.h"
#include "judge/lang/limit_words.h"

namespace judge::lang {
namespace {

namespace fs = std::filesystem;

// Puts the harness's files in place of the main one.
void add_harness(Recipe& recipe, const spec::Call& call) {
  Stage& stage = recipe.stage;
  const StagedFile solution = stage.files.front();
  const fs::path name = solution.name;
  const fs::path folder = name.parent_path();
  harness::Wrapped wrapped =
      harness::wrap(recipe.language.dialect, call, {name.filename(), solution.text});
  append(stage.notes, wrapped.notes);
  if (wrapped.mismatch) {
    recipe.mismatch = folder.string() + "/" + *wrapped.mismatch;  // It starts with the file's name.
    return;
  }
  std::vector<StagedFile> files;
  for (harness::File& file : wrapped.files) {
    files.push_back({folder / file.name, std::move(file.text)});
  }
  files.front().origin = solution.origin;
  files.insert(files.end(), stage.files.begin() + 1, stage.files.end());
  stage.files = std::move(files);
  Words compiled;
  for (const std::string& file : wrapped.compiled) compiled.push_back(folder / file);
  if (compiled.empty()) compiled.push_back(stage.files.front().name);
  compiled.insert(compiled.end(), stage.compiled.begin() + 1, stage.compiled.end());
  stage.compiled = std::move(compiled);
  stage.entry = recipe.language.interpreted ? (folder / wrapped.entry).string() : wrapped.entry;
}

// The compiler sees no folder of the user's, so "-I DIR" among the flags works as --include does.
std::vector<fs::path> take_include_flags(Words& flags) {
  std::vector<fs::path> folders;
  Words others;
  for (std::size_t index = 0; index < flags.size(); ++index) {
    if (flags[index] == "-I" && index + 1 < flags.size()) {
      folders.emplace_back(flags[++index]);
    } else if (flags[index].starts_with("-I")) {
      folders.emplace_back(from_environment(flags[index].substr(2)));
    } else {
      others.push_back(flags[index]);
    }
  }
  flags = std::move(others);
  return folders;
}

}  // namespace

Variables Recipe::variables(const Variables& changes) const {
  Variables known = toolchain.variables;
  known["flags"] = flags;
  // The flags that a precompiled header must share with the source.
  known["code_flags"] = starting_with(flags, {"-std=", "-O", "-f", "-m", "-g", "-D_"});
  known["sources"] = stage.compiled;
  known["source"] = stage.compiled.empty() ? Words() : Words{stage.compiled.front()};
  known["entry"] = stage.entry.empty() ? Words() : Words{stage.entry};
  known["includes"] = stage.includes;
  known["prepared"] = {};
  // These wait for command_for().
  for (const auto& [name, value] : limit_words({})) known[name] = {"{" + name + "}"};
  Variables all = known;
  for (const auto& [name, words] : language.set) all[name] = expand(words, known);
  for (const auto& [name, words] : changes) all[name] = expand(words, known);
  return all;
}

Recipe choose_tools(const std::string& language, bool sanitized, const LanguageTable& table,
                    const Cache& cache) {
  const Language asked = table.find(language, sanitized);
  if (!asked.prefer.empty()) {
    Language preferred = table.find(asked.prefer, sanitized);
    preferred.name = asked.name;
    try {
      return {preferred, find_toolchain(table, preferred, cache)};
    } catch (const MissingToolchain&) {
      return {asked, find_toolchain(table, asked, cache)};
    }
  }
  return {asked, find_toolchain(table, asked, cache)};
}

Recipe plan_build(const Source& source, const LanguageTable& table, const Cache& cache) {
  // Sanitizers work only with the linking and the environment of a sanitized build.
  const bool sanitized = source.sanitized || !starting_with(source.flags, {"-fsanitize="}).empty();
  Recipe recipe = choose_tools(detect_language(source, table), sanitized, table, cache);
  const Language& language = recipe.language;
  recipe.flags = language.flags;
  append(recipe.flags, source.flags);
  recipe.stage = stage_source(source, language, table);
  adapt_to_dialect(recipe.stage, language.dialect, recipe.toolchain.variables);
  if (source.call) add_harness(recipe, *source.call);
  if (language.dialect == "c" || language.dialect == "cpp") {
    std::vector<fs::path> folders = take_include_flags(recipe.flags);
    folders.insert(folders.end(), source.include_folders.begin(), source.include_folders.end());
    stage_headers(recipe.stage, source, folders);
  }
  return recipe;
}

}  // namespace judge::lang
