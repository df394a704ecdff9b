#include "judge/dialect/imports.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::dialect {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kRootTree = 1;

}  // namespace

SourcePath SourcePath::operator/(const fs::path& name) const {
  if (name.is_absolute()) return {kRootTree, name.lexically_normal().relative_path(), name};
  return {tree, (staged / name).lexically_normal(), real / name};
}

SourcePath SourcePath::above(std::size_t levels) const {
  SourcePath folder = *this;
  for (; levels > 0; --levels) folder = folder / "..";
  return folder;
}

SourcePath SourcePath::link_target() const {
  std::error_code ignored;
  return {tree, staged, fs::is_symlink(real, ignored) ? fs::canonical(real, ignored) : real};
}

bool SourcePath::is_folder() const {
  std::error_code ignored;
  return fs::is_directory(real / ".", ignored);
}

std::vector<SourcePath> SourcePath::entries() const {
  std::vector<SourcePath> found;
  try {
    if (!is_folder()) return {};
    for (const fs::path& entry : base::list_folder(real / ".")) {
      found.push_back(*this / entry.filename());
    }
  } catch (const base::UserError&) {
    return {};
  }
  return found;
}

std::vector<SourcePath> SourcePath::with_folders_above() const {
  std::error_code ignored;
  const fs::path names = fs::canonical(real / ".", ignored).relative_path();
  std::vector<SourcePath> folders{*this};
  for (auto count = std::distance(names.begin(), names.end()); count > 0; --count) {
    folders.push_back(folders.back() / "..");
  }
  return folders;
}

SourcePath Resolver::anchor(const fs::path& folder) {
  auto tree = std::find(trees_.begin() + kRootTree, trees_.end(), folder);
  if (tree == trees_.end()) tree = trees_.insert(tree, folder);
  return {static_cast<std::size_t>(tree - trees_.begin()), {}, folder};
}

void Resolver::search_in(const SourcePath& folder) {
  constexpr std::size_t kMostFolders = 100;
  const bool known = std::ranges::any_of(search_folders, [&](const SourcePath& other) {
    return other.tree == folder.tree && other.staged == folder.staged;
  });
  if (!known && search_folders.size() < kMostFolders) search_folders.push_back(folder);
}

bool Resolver::take_named(File& from, const SourcePath& folder, const std::string& name, Use use,
                          const std::string& ending) {
  const SourcePath file = folder / (name + ending);
  if (!take(file, use)) return false;
  if (name.starts_with('/')) from.absolute_paths[name] = file;
  return true;
}

Symbols read_words(const Scan& tokens, std::string_view classes, WordReader reader) {
  Symbols symbols;
  std::size_t nested_until = 0;
  bool opens_namespace = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool at_top = at >= nested_until;
    if (at_top && !opens_namespace) nested_until = tokens.end_of(at);
    if (tokens[at].is_any("namespace { ;")) opens_namespace = tokens[at] == "namespace";
    if (!tokens[at].is_word()) continue;
    symbols.needs.insert(tokens.text(at));
    Names& defined = at_top ? symbols.offers : symbols.keeps;
    if (tokens[at - 1].is_any(classes) && tokens[at] != "class") defined.insert(tokens.text(at));
    reader(tokens, at, defined, symbols);
  }
  return symbols;
}

bool follows_a_type(const Scan& tokens, std::size_t at) {
  const Token& before = tokens[at - 1];
  return before.is_any("] >") ||
         (before.is_word() &&
          !before.is_any("new return extends implements throws instanceof is as in using static"));
}

bool has_header_extension(const fs::path& file) {
  static const std::set<std::string> kExtensions = {".h",   ".hpp", ".hh",  ".hxx", ".h++",
                                                    ".inc", ".inl", ".ipp", ".tcc", ".tpp"};
  return kExtensions.contains(base::to_lower(file.extension().native()));
}

}  // namespace judge::dialect
