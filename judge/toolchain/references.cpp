#include "judge/toolchain/references.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/toolchain/access.h"
#include "judge/toolchain/encoding.h"
#include "judge/toolchain/siblings.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;
using dialect::Resolver;
using dialect::SourcePath;

constexpr std::size_t kMaxGatheredFiles = 5000;
constexpr std::size_t kMaxNamesTried = 200'000;
constexpr std::uint64_t kMaxGatheredBytes = 64 * base::kMiB;

// Without "..", unless a link makes that another file.
fs::path shortest_spelling(const fs::path& file) {
  const fs::path normal = file.lexically_normal();
  std::error_code ignored;
  return normal == file || fs::equivalent(normal, file, ignored) ? normal : file;
}

// The last `count` names of the folder's real path.
fs::path tail_of(const fs::path& folder, std::ptrdiff_t count) {
  if (count == 0) return {};
  std::error_code ignored;
  fs::path rest = fs::canonical(folder / ".", ignored);
  fs::path tail;
  for (; count > 0; --count, rest = rest.parent_path()) {
    tail = (rest.has_filename() ? rest.filename() : "_") / tail;
  }
  return tail;
}

// Makes each quoted `path` in the file lead to the staged file `target`.
void redirect(StagedFile& file, const std::string& path, const std::string& target) {
  std::string relative;
  for (auto depth = std::ranges::count(file.name, '/'); depth > 0; --depth) relative += "../";
  for (const char* quotes : {"\"\"", "''", "<>"}) {
    file.text = base::replace_all(file.text, quotes[0] + path + quotes[1],
                                  fmt::format("\"{}{}\"", relative, target));
  }
}

class StagingResolver : public Resolver {
 public:
  StagingResolver(Stage& stage, const Source& source, const Language& language,
                  const Subject& subject)
      : Resolver(subject, stage.root),
        stage_(stage),
        source_(source),
        language_(language),
        access_(source) {
    for (StagedFile& file : stage.files) {
      const fs::path name = fs::path(file.name).lexically_relative(kSourceFolder);
      const bool compiled = std::ranges::count(stage.compiled, file.name) > 0;
      const Use use = compiled               ? Use::kCompiled
                      : file.is_working_file ? Use::kData
                                             : Use::kIncluded;
      const SourcePath path{0, name, file.origin == source.path ? source.path : stage.root / name};
      files.push_back({path, copies_.emplace_back(std::move(file)).text, use});
      tried_[{0, name}] = true;
    }
    stage.files.clear();
  }

  [[nodiscard]] std::optional<std::string> peek(const SourcePath& file) override {
    std::error_code ignored;
    if (fs::file_size(file.real, ignored) > base::kMiB || access_.refusal(file.real))
      return std::nullopt;
    return read_loosely(file.real);
  }

  [[nodiscard]] bool is_own(const SourcePath& folder) const override {
    return access_.is_own(folder.real / ".");
  }

  // Gives every file its name, and puts them into the stage.
  void finish() {
    const std::vector<fs::path> places = lay_out_trees();
    const auto name_of = [&](const SourcePath& path) {
      std::string name = (places[path.tree] / path.staged).lexically_normal();
      if (name.ends_with('/')) name.pop_back();
      return name;
    };
    std::set<std::string> names;
    stage_.compiled.clear();
    for (std::size_t index = 0; index < files.size(); ++index) {
      const File& file = files[index];
      StagedFile& copy = copies_[index];
      copy.name = name_of(file.path);
      if (!names.insert(copy.name).second) continue;
      for (const auto& [path, target] : file.absolute_paths) {
        redirect(copy, path, name_of(target));
      }
      if (file.use == Use::kCompiled) stage_.compiled.push_back(copy.name);
      stage_.files.push_back(std::move(copy));
    }
    for (const SourcePath& folder : search_folders) stage_.includes.push_back(name_of(folder));
    stage_.home = name_of({});
    if (language_.interpreted) stage_.entry = stage_.compiled.front();
  }

 private:
  bool add(const SourcePath& file, Use use) override {
    const auto [tried, is_new] = tried_.try_emplace({file.tree, file.staged}, false);
    if (!is_new || file.real.native().find('\0') != std::string::npos) return tried->second;
    check_limits();
    stage_.sought.push_back(file.real);
    std::error_code ignored;
    if (!fs::is_regular_file(file.real, ignored)) return false;
    const fs::path origin = shortest_spelling(file.real);
    if (const std::optional<std::string> reason = access_.refusal(file.real)) {
      stage_.withheld.push_back(
          fmt::format("{} is hidden from the compiler: {}", origin.string(), *reason));
      return false;
    }
    std::string text;
    try {
      text = use == Use::kData ? base::read_file(origin, kMaxGatheredBytes)
                               : read_source(origin, source_, subject.dialect);
    } catch (const base::UserError& error) {
      if (use == Use::kCompiled || language_.interpreted) throw;
      stage_.unreadable.push_back(error);
      return false;
    }
    bytes_ += text.size();
    copies_.push_back({.text = std::move(text), .origin = origin});
    files.push_back({file, copies_.back().text, use});
    check_limits();
    return tried->second = true;
  }

  // A tree's copy lies as deep as its files climb above it, and no deeper: a source that needs
  // nothing above its folder is the same program wherever it is.
  [[nodiscard]] std::vector<fs::path> lay_out_trees() const {
    std::vector<std::ptrdiff_t> climbs(trees_.size());
    const auto note = [&](const SourcePath& path) {
      const auto climb = std::count(path.staged.begin(), path.staged.end(), "..");
      climbs[path.tree] = std::max(climbs[path.tree], climb);
    };
    for (const File& file : files) note(file.path);
    for (const SourcePath& folder : search_folders) note(folder);
    std::vector<fs::path> places;
    for (std::size_t tree = 0; tree < trees_.size(); ++tree) {
      const fs::path top =
          tree == 0 ? std::string(kSourceFolder) : fmt::format("judge-include-{}", tree);
      places.push_back(top / tail_of(trees_[tree], climbs[tree]));
    }
    return places;
  }

  void check_limits() const {
    if (files.size() <= kMaxGatheredFiles && bytes_ <= kMaxGatheredBytes &&
        tried_.size() <= kMaxNamesTried) {
      return;
    }
    throw base::UserError(
        fmt::format("what it includes or imports passes the limit of {} or {}",
                    base::plural(kMaxGatheredFiles, "file"), base::format_bytes(kMaxGatheredBytes)),
        {source_.path});
  }

  Stage& stage_;
  const Source& source_;
  const Language& language_;
  Access access_;
  std::deque<StagedFile> copies_;  // One for each of `files`.
  std::map<std::pair<std::size_t, fs::path>, bool> tried_;
  std::uint64_t bytes_ = 0;
};

// Makes the folders that options such as -I name the first search folders, and takes the files of
// one such as -include.
void take_include_flags(Resolver& resolver, Words& flags) {
  const dialect::Imports& imports = resolver.subject.dialect.imports;
  const Words options =
      base::split_words(fmt::format("{} {}", imports.folder_options, imports.file_option));
  Words others;
  for (std::size_t index = 0; index < flags.size(); ++index) {
    const auto option = std::ranges::find_if(
        options, [&](std::string_view name) { return flags[index].starts_with(name); });
    if (option == options.end() || (flags[index] == *option && index + 1 == flags.size())) {
      others.push_back(flags[index]);
      continue;
    }
    const std::filesystem::path path = from_environment(
        flags[index] == *option ? flags[++index] : flags[index].substr(option->size()));
    std::error_code ignored;
    if (*option != imports.file_option) {
      resolver.search_in(resolver.anchor(path));
    } else if (std::filesystem::is_regular_file(path, ignored)) {
      resolver.search_in(resolver.anchor(path.parent_path()));
      resolver.take(resolver.anchor(path.parent_path()) / path.filename());
      append(others, {*option, path.filename()});
    } else {
      append(others, {*option, path});
    }
  }
  flags = std::move(others);
}

// Those of the environment and of the toolchain.
void add_search_folders(Resolver& resolver, const Language& language, const Variables& toolchain) {
  Words folders;
  for (const std::string& variable : language.search_paths) {
    const std::string list = from_environment(variable);
    if (list.empty()) continue;
    for (const std::string_view folder : base::split(list, ':')) folders.emplace_back(folder);
  }
  append(folders, values_of(toolchain, "search"));
  for (const std::string& folder : folders) {
    // A copy of the system's headers would come before those of the compiler.
    if (folder != "/usr/include") resolver.search_in(resolver.anchor(folder));
  }
}

}  // namespace

void stage_references(Stage& stage, const Source& source, const Language& language, Words& flags,
                      const Variables& toolchain, Reach reach) {
  if (stage.compiled.empty()) return;  // A script finds its own files.
  const dialect::Imports& imports = language.dialect->imports;
  std::error_code ignored;
  StagingResolver resolver(stage, source, language,
                           {.dialect = *language.dialect,
                            .standard_modules = values_of(toolchain, "module"),
                            .is_folder = fs::is_directory(source.path, ignored),
                            .is_function = source.call.has_value(),
                            .is_strangers = source.header_root.has_value()});
  if (!imports.folder_options.empty()) {
    take_include_flags(resolver, flags);
    for (const fs::path& folder : source.include_folders)
      resolver.search_in(resolver.anchor(folder));
  }
  // The environment is not a stranger's.
  if (!source.header_root) add_search_folders(resolver, language, toolchain);
  const bool has_siblings =
      imports.read_symbols && !resolver.subject.is_folder && source.header_root != source.path &&
      (reach == Reach::kSiblings || (imports.names_files_after_classes && !source.call));
  Siblings siblings(resolver, language.extensions, reach);
  std::size_t next = 0;
  while (next < resolver.files.size() || (has_siblings && siblings.take_one())) {
    const std::size_t folders = resolver.search_folders.size();
    Resolver::File& file = resolver.files[next++];
    if (imports.follow && file.use != Resolver::Use::kData) imports.follow(resolver, file);
    // Earlier files may import from a folder that this one added.
    if (resolver.search_folders.size() > folders) next = 0;
  }
  resolver.finish();
}

}  // namespace judge::toolchain
