#include "judge/toolchain/stage.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/imports.h"
#include "judge/toolchain/access.h"
#include "judge/toolchain/encoding.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxFolderEntries = 2000;
constexpr std::uint64_t kMaxFolderBytes = 64 * base::kMiB;
constexpr std::string_view kScriptLanguage = "script";

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

// The files under a program's folder, nearest first. Links to folders are not followed.
std::vector<fs::path> files_under(const fs::path& top) {
  std::vector<fs::path> entries = base::list_folder(top);
  std::vector<fs::path> files;
  for (std::size_t next = 0; next < entries.size(); ++next) {
    if (entries.size() > kMaxFolderEntries) {
      throw base::UserError(fmt::format("a program's folder may hold {}; name the source file",
                                        base::plural(kMaxFolderEntries, "file")),
                            {top});
    }
    const fs::path entry = entries[next];
    if (is_file(entry)) files.push_back(entry);
    if (!is_folder(entry) || fs::is_symlink(entry)) continue;
    for (const fs::path& inner : base::list_folder(entry)) entries.push_back(inner);
  }
  return files;
}

std::string detect_folder_language(const Source& source, const LanguageTable& table) {
  // Scripts may start processes, which a stranger's program must not.
  if (!source.header_root && (is_file(source.path / "build") || is_file(source.path / "run"))) {
    return std::string(kScriptLanguage);
  }
  if (!source.language.empty()) return source.language;
  if (const auto name = table.name_for(source.entry)) return *name;
  std::set<std::string> found;
  for (const fs::path& file : files_under(source.path)) {
    if (const auto name = table.name_for(file)) found.insert(*name);
  }
  if (found.size() == 1) return *found.begin();
  if (found.empty()) {
    throw base::UserError("this folder holds no source file; name the solution's file",
                          {source.path});
  }
  throw base::UserError(fmt::format("this folder mixes {}; name one file, or give --lang",
                                    base::join(Words(found.begin(), found.end()), " and ")),
                        {source.path});
}

// A script must start as the kernel wants, wherever it was edited.
std::string as_script(const std::string& text) {
  if (text.starts_with("\177ELF")) return text;
  return (text.starts_with("#!") ? "" : "#!/bin/sh\n") + base::clean_text(text);
}

class Stager {
 public:
  Stager(const Source& source, const Language& language, const LanguageTable& table)
      : source_(source), language_(language), table_(table) {}

  Stage stage() {
    const bool folder = is_folder(source_.path);
    stage_.root = folder ? source_.path : source_.path.parent_path();
    if (folder) {
      add_own_folder();
    } else {
      add(source_.path, source_.path.filename(),
          read_source(source_.path, source_, *language_.dialect), true);
    }
    for (const fs::path& added : source_.added_files) {
      for (const fs::path& file : is_folder(added) ? files_under(added) : std::vector{added}) {
        add_from_package(file, file.lexically_relative(added.parent_path()));
      }
    }
    choose_entry(folder || !source_.added_files.empty());
    return std::move(stage_);
  }

 private:
  [[nodiscard]] bool is_scripted() const { return language_.name == kScriptLanguage; }

  [[nodiscard]] bool is_code(const fs::path& file) const {
    const std::optional<std::string> name = table_.name_for(file);
    return name && (*name == language_.name || *name == language_.dialect_name);
  }

  void add_own_folder() {
    Access access(source_);
    for (const fs::path& file : files_under(source_.path)) {
      const fs::path name = file.lexically_relative(source_.path);
      const bool is_script = is_scripted() && (name == "build" || name == "run");
      const bool is_data = !is_code(file) && !is_script && !dialect::has_header_extension(file);
      if (!is_code(file) && !is_scripted() && !(is_data && source_.from_problem)) continue;
      if (const std::optional<std::string> reason = access.refusal(file)) {
        stage_.withheld.push_back(fmt::format("{} is left out: {}", file.string(), *reason));
        continue;
      }
      const std::string text = is_data ? base::read_file(file, kMaxFolderBytes)
                                       : read_source(file, source_, *language_.dialect);
      add(file, name, is_script ? as_script(text) : text, is_code(file)).is_working_file = is_data;
    }
  }

  void add_from_package(const fs::path& file, const fs::path& name) {
    const bool is_data = !is_code(file) && !dialect::has_header_extension(file);
    const Source package{.encoding = source_.encoding, .from_problem = true};
    std::string text = is_data ? base::read_file(file, kMaxFolderBytes)
                               : read_source(file, package, *language_.dialect);
    if (is_scripted() && (name == "build" || name == "run")) text = as_script(text);
    StagedFile& staged = add(file, name, std::move(text), is_code(file));
    staged.is_working_file = is_data || language_.interpreted;
    added_.insert(staged.name);
  }

  StagedFile& add(const fs::path& file, fs::path name, std::string text, bool compiled) {
    // Compilers go by the extension, in one letter case.
    const Words& known = language_.extensions;
    if (compiled && !known.empty() &&
        std::ranges::find(known, name.extension().string()) == known.end()) {
      name.replace_extension(known.front());
    }
    StagedFile staged{(place_ / name).lexically_normal(), std::move(text), file};
    bytes_ += staged.text.size();
    if (bytes_ > kMaxFolderBytes) {
      throw base::UserError(
          fmt::format("a program's files may hold {} in all", base::format_bytes(kMaxFolderBytes)),
          {source_.path});
    }
    if (StagedFile* same = stage_.find(staged.name)) return *same = std::move(staged);
    if (compiled) stage_.compiled.push_back(staged.name);
    return stage_.files.emplace_back(std::move(staged));
  }

  [[nodiscard]] Words::iterator find_main_file() {
    Words& names = stage_.compiled;
    if (is_code(source_.entry)) {
      const auto named =
          std::ranges::find(names, (place_ / source_.entry).lexically_normal().string());
      if (named != names.end()) return named;
      throw base::UserError(fmt::format("its entry point {} is missing", source_.entry),
                            {source_.path});
    }
    // A package's driver comes before the submission's own main file.
    for (const bool only_added : {true, false}) {
      for (const char* stem : {"__main__", "main"}) {
        const auto named = std::ranges::find_if(names, [&](const std::string& name) {
          return base::to_lower(fs::path(name).stem().native()) == stem &&
                 (!only_added || added_.contains(name));
        });
        if (named != names.end()) return named;
      }
    }
    return names.begin();
  }

  void choose_entry(bool several) {
    if (stage_.files.empty() || (stage_.compiled.empty() && !is_scripted())) {
      throw base::UserError(fmt::format("this folder holds no {} file", language_.name),
                            {source_.path});
    }
    if (is_scripted()) {
      stage_.entry = place_ / "run";
      if (!is_folder(source_.path)) {
        stage_.compiled.clear();
        stage_.files.front() = {stage_.entry, as_script(stage_.files.front().text), source_.path};
      }
      return;
    }
    if (several) {
      std::iter_swap(stage_.compiled.begin(), find_main_file());
      std::swap(stage_.files.front(), *stage_.find(stage_.compiled.front()));
    }
    if (language_.interpreted) {
      stage_.entry = stage_.compiled.front();
    } else if (!is_code(source_.entry)) {
      stage_.entry = source_.entry;
    }
  }

  const Source& source_;
  const Language& language_;
  const LanguageTable& table_;
  Stage stage_;
  const fs::path place_ = kSourceFolder;
  std::set<std::string> added_;
  std::uint64_t bytes_ = 0;
};

}  // namespace

StagedFile* Stage::find(const std::string& name) {
  const auto found = std::ranges::find(files, name, &StagedFile::name);
  return found == files.end() ? nullptr : &*found;
}

bool Stage::mentions(const std::string& text) const {
  return std::ranges::any_of(files,
                             [&](const StagedFile& file) { return holds_any(file.text, {text}); });
}

std::vector<UserFile> Stage::user_files() const {
  std::vector<UserFile> found;
  for (const StagedFile& file : files) {
    if (!file.origin.empty()) found.push_back({file.origin, file.name});
  }
  return found;
}

std::string detect_language(const Source& source, const LanguageTable& table) {
  if (is_folder(source.path)) return detect_folder_language(source, table);
  if (!is_file(source.path)) static_cast<void>(base::Bytes::open(source.path));  // Says why not.
  if (!source.language.empty()) return source.language;
  if (const auto name = table.name_for(source.path)) return *name;
  const std::string extension = source.path.extension();
  throw base::UserError(
      fmt::format("{}; rename the file, or give --lang with one of: {}",
                  extension.empty() ? "no extension tells its language"
                                    : fmt::format("unknown extension '{}'", extension),
                  base::join(table.names(), ", ")),
      {source.path});
}

Stage stage_source(const Source& source, const Language& language, const LanguageTable& table) {
  return Stager(source, language, table).stage();
}

}  // namespace judge::toolchain
