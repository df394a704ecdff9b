#include "judge/dialect/jvm/jvm.h"

#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"

namespace judge::dialect {
namespace {

// Packages start from src for src/com/ann, if that holds the package com.ann.
std::vector<SourcePath> package_folders(const SourcePath& folder, const Symbols& symbols) {
  const std::filesystem::path& own = symbols.package;
  std::error_code ignored;
  const std::string real = std::filesystem::canonical(folder.real / ".", ignored);
  const auto depth = real.ends_with("/" + own.native()) ? std::distance(own.begin(), own.end()) : 0;
  const SourcePath root = folder.above(static_cast<std::size_t>(depth));
  std::vector<SourcePath> folders;
  for (const std::filesystem::path& package : symbols.packages) {
    if ((root / package).is_folder()) folders.push_back(root / package);
  }
  return folders;
}

}  // namespace

Dialect jvm_family() {
  return {.imports = {.folders_near = package_folders, .names_files_after_classes = true},
          .entry = {.find = find_main_class},
          .traces = {.formats = {{"Caused by: %"}, {"Exception in thread \"%\" %"}},
                     .dead_thread = "Exception in thread ",
                     .crashes = {{"Exception in thread \"", "\n\tat "}},
                     .has_bare_names = true},
          // Classes live for one run, too short for the optimising compiler to pay. What the JDK
          // itself keeps would outlive a run.
          .warm_program = {.kind = WarmRuntime::Kind::kProgram,
                           .file = "JudgeWarm.java",
                           .arguments =
                               "-XX:TieredStopAtLevel=1 -cp {classes}:{runtime} JudgeWarm {folder}",
                           .unfit_words = "setProperty setProperties getProperties setDefault"},
          .warm_function = {.kind = WarmRuntime::Kind::kProgram,
                            .file = "JudgeRewind.java",
                            .arguments =
                                "-XX:+IgnoreUnrecognizedVMOptions "  // Java 8 needs nothing opened.
                                "--add-opens=java.base/java.lang=ALL-UNNAMED "
                                "--add-opens=java.base/java.util=ALL-UNNAMED "
                                "--add-opens=java.base/java.util.concurrent=ALL-UNNAMED "
                                "--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED "
                                "-cp {classes}:{runtime} JudgeRewind {folder}",
                            .unfit_words = "setProperty setProperties getProperties setDefault "
                                           "File Files FileWriter FileOutputStream"}};
}

void read_dotted_name(const Scan& tokens, std::size_t at, Symbols& symbols) {
  constexpr std::size_t kMostParts = 20;
  const Token& before = tokens[at - 1];
  if (before == ".") return;
  const bool is_library = before == "import" && tokens[at].is_any("java javax kotlin");
  std::filesystem::path path = tokens[at].text;
  for (std::size_t parts = 0; tokens[at + 1] == "." && parts < kMostParts; ++parts) {
    symbols.packages.insert(path);
    path /= tokens[at += 2].text;
  }
  if (before == "package") symbols.package = path;
  if (is_library) symbols.keeps.insert(path.filename());
}

std::string binary_name(const Target& target, const std::string& owner) {
  std::string name = target.source.package.empty() ? owner : target.source.package + "." + owner;
  std::erase(name, '`');
  return name;
}

std::vector<File> supply_types(const Target& target, std::string_view imports,
                               std::string_view types, std::string_view extension, Edits& edits) {
  const Outline& source = target.source;
  if (source.after_package == 0) {
    edits.prepend(std::string(imports));
  } else {
    const Token& last = source[source.after_package - 1];
    edits.insert_after(last, fmt::format("{} {}", last.is_word() ? ";" : "", imports));
  }
  const std::string package = source.package.empty() ? "" : "package " + source.package + ";\n";
  std::vector<File> files;
  for (const std::string& type : base::split_words(types)) {
    if (!source.lacks(type)) continue;
    const File definition = runtime_file(type + std::string(extension));
    files.push_back({"Judge" + definition.name, package + definition.text});
    // It takes the place of an import from elsewhere.
    for (std::size_t i = 0; i < source.size(); ++i) {
      if (source[i] != "import") continue;
      std::size_t last = i + 1;
      while (source[last + 1] == ".") last += 2;
      if (source[last] != type) continue;
      edits.blank(source[i], source[source[last + 1] == ";" ? last + 1 : last]);
    }
  }
  return files;
}

Wrapped wrap_for_jvm(const Edits& edits, std::vector<File> files) {
  files.insert(files.begin(), edits.result());
  files.push_back(runtime_file("JudgeValues.java"));
  files.push_back(runtime_file("JudgeFunction.java"));
  return {.files = std::move(files), .entry = "JudgeHarness"};
}

}  // namespace judge::dialect
