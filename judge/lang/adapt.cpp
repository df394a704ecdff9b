#include "judge/lang/adapt.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/harness/tokens.h"

namespace judge::lang {
namespace {

namespace fs = std::filesystem;

void rename_staged(Stage& stage, StagedFile& file, const std::string& new_name) {
  const std::string name = fs::path(file.name).replace_filename(new_name);
  if (stage.find(name) != nullptr) return;
  std::ranges::replace(stage.compiled, file.name, name);
  if (stage.entry == file.name) stage.entry = name;
  file.name = name;
}

// javac wants a public class in a file of its name.
void adapt_java(Stage& stage) {
  constexpr std::size_t kLongestFileName = 240;
  for (StagedFile& file : stage.files) {
    if (!file.name.ends_with(".java")) continue;
    const std::string type = public_java_type(file.text);
    if (!type.empty() && type.size() <= kLongestFileName)
      rename_staged(stage, file, type + ".java");
  }
}

// Only the package `main` can be linked.
void adapt_go(Stage& stage) {
  for (StagedFile& file : stage.files) {
    const std::vector<harness::Token> tokens = harness::tokenize(harness::Dialect::kGo, file.text);
    if (tokens.size() < 2 || tokens[0] != "package" || tokens[1] == "main") continue;
    const std::string_view name = tokens[1].text;
    stage.notes = {fmt::format("the site wants `package main`, not `package {}`", name)};
    file.text.replace(static_cast<std::size_t>(name.data() - file.text.data()), name.size(),
                      "main");
  }
}

// A solution saved as heapq.py would import itself.
void adapt_python(Stage& stage, const Variables& toolchain) {
  const auto modules = toolchain.find("module");
  if (modules == toolchain.end()) return;
  StagedFile& file = stage.files.front();
  const std::string stem = fs::path(file.name).stem();
  if (std::ranges::find(modules->second, stem) == modules->second.end()) return;
  rename_staged(stage, file, stem + "_.py");
}

// mcs splits a file's name at commas and reads it as a pattern, and a harness has to quote it.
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

}  // namespace

std::string public_java_type(std::string_view text) {
  const std::vector<harness::Token> tokens = harness::tokenize(harness::Dialect::kJava, text);
  bool is_public = false;
  for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
    const harness::Token& token = tokens[index];
    if (is_public && token.is_any("class interface enum record") && tokens[index + 1].is_word()) {
      return std::string(tokens[index + 1].text);
    }
    if (token.is_any("public { ;")) is_public = token == "public";
    if (token.is_any("{ (")) index = harness::closing_bracket(tokens, index);
  }
  return "";
}

void adapt_to_dialect(Stage& stage, const std::string& dialect, const Variables& toolchain) {
  tame_main_name(stage);
  if (dialect == "java") adapt_java(stage);
  if (dialect == "go") adapt_go(stage);
  if (dialect == "python") adapt_python(stage, toolchain);
}

}  // namespace judge::lang
