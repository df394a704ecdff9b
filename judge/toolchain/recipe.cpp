#include "judge/toolchain/recipe.h"

#include <algorithm>
#include <utility>

#include "judge/base/display.h"
#include "judge/dialect/dialect.h"
#include "judge/toolchain/builder.h"
#include "judge/toolchain/limit_words.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

void rename_staged(Stage& stage, StagedFile& file, const std::string& new_name) {
  const std::string name = fs::path(file.name).replace_filename(new_name);
  if (stage.find(name) != nullptr) return;
  std::ranges::replace(stage.compiled, file.name, name);
  if (stage.entry == file.name) stage.entry = name;
  file.name = name;
}

// A compiler may split a file's name at commas or read it as a pattern, and a harness quotes it.
void tame_main_name(Stage& stage) {
  const auto is_awkward = [](char c) {
    return static_cast<unsigned char>(c) < ' ' ||
           std::string_view(",;*?\"\\").find(c) != std::string_view::npos;
  };
  std::string name = fs::path(stage.files.front().name).filename();
  std::ranges::replace_if(name, is_awkward, '_');
  // Runtimes cannot open a file whose name is not UTF-8.
  if (base::printable(name) != name) name = "solution" + fs::path(name).extension().string();
  rename_staged(stage, stage.files.front(), name);
}

// Fits the files as people wrote them to what their compiler insists on.
void adapt(Recipe& recipe) {
  Stage& stage = recipe.stage;
  tame_main_name(stage);
  if (!recipe.language.dialect->adapt) return;
  for (StagedFile& file : stage.files) {
    if (std::ranges::count(stage.compiled, file.name) == 0) continue;
    dialect::Adaptation adaptation{fs::path(file.name).filename(), file.text,
                                   &file == &stage.files.front(),
                                   values_of(recipe.toolchain.variables, "module")};
    recipe.language.dialect->adapt(adaptation);
    rename_staged(stage, file, adaptation.name);
    if (!adaptation.note.empty()) stage.notes = {adaptation.note};
  }
}

// Puts the harness's files in place of the main one.
void add_harness(Recipe& recipe, const spec::Call& call) {
  Stage& stage = recipe.stage;
  const StagedFile solution = stage.files.front();
  const fs::path name = solution.name;
  const fs::path folder = name.parent_path();
  dialect::Wrapped wrapped = dialect::wrap(dialect::for_functions(recipe.language.dialect_name),
                                           call, {name.filename(), solution.text});
  append(stage.notes, wrapped.notes);
  recipe.infers_lengths = wrapped.infers_lengths;
  if (wrapped.mismatch) {
    recipe.mismatch = folder.string() + "/" + *wrapped.mismatch;  // It starts with the file's name.
    return;
  }
  std::vector<StagedFile> files;
  for (dialect::File& file : wrapped.files) {
    files.push_back({folder / file.name, std::move(file.text)});
  }
  files.front().origin = solution.origin;
  files.insert(files.end(), stage.files.begin() + 1, stage.files.end());
  stage.files = std::move(files);
  Words compiled;
  for (const std::string& file : wrapped.compiled) compiled.push_back(folder / file);
  compiled.insert(compiled.end(), stage.compiled.begin() + 1, stage.compiled.end());
  stage.compiled = std::move(compiled);
  stage.entry = recipe.language.interpreted ? (folder / wrapped.entry).string() : wrapped.entry;
}

}  // namespace

Variables Recipe::variables(const Variables& changes, const Words& folder) const {
  Variables known = toolchain.variables;
  known["flags"] = flags;
  // The flags that a precompiled header must share with the source.
  known["code_flags"] = starting_with(flags, {"-std=", "-O", "-f", "-m", "-g", "-D_"});
  known["sources"] = stage.compiled;
  known["source"] = stage.compiled.empty() ? Words() : Words{stage.compiled.front()};
  known["entry"] = stage.entry.empty() ? Words() : Words{stage.entry};
  known["includes"] = stage.includes;
  known["folder"] = folder;
  known["prepared"] = {};
  known["warning_flags"] = chooses_warnings() ? Words() : language.warning_flags;
  // These wait for command_for().
  for (const auto& [name, value] : limit_words({})) known[name] = {"{" + name + "}"};
  Variables all = known;
  for (const auto& [name, words] : language.set) all[name] = expand(words, known);
  for (const auto& [name, words] : changes) all[name] = expand(words, known);
  return all;
}

bool Recipe::chooses_warnings() const {
  // -Wl, and -Wa, are for the linker and the assembler.
  return std::ranges::any_of(flags, [](const std::string& flag) {
    return flag.starts_with("-W") && flag.find(',') == std::string::npos;
  });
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

Recipe plan_build(const Source& source, const LanguageTable& table, const Cache& cache,
                  Reach reach) {
  // Sanitizers work only with the linking and the environment of a sanitized build.
  const bool sanitized = source.sanitized || !starting_with(source.flags, {"-fsanitize="}).empty();
  Recipe recipe = choose_tools(detect_language(source, table), sanitized, table, cache);
  const Language& language = recipe.language;
  recipe.flags = language.flags;
  append(recipe.flags, source.flags);
  recipe.stage = stage_source(source, language, table);
  stage_references(recipe.stage, source, language, recipe.flags, recipe.toolchain.variables, reach);
  adapt(recipe);
  if (source.call) add_harness(recipe, *source.call);
  return recipe;
}

}  // namespace judge::toolchain
