#include "judge/toolchain/siblings.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;
using dialect::Names;
using dialect::Resolver;
using dialect::SourcePath;

constexpr std::size_t kMostSiblingFolders = 200;

Names without(const Names& names, const Names& others) {
  Names rest;
  std::ranges::set_difference(names, others, std::inserter(rest, rest.end()));
  return rest;
}

}  // namespace

Siblings::Siblings(Resolver& resolver, const Words& extensions, Reach reach)
    : resolver_(resolver),
      imports_(resolver.subject.dialect.imports),
      extensions_(extensions),
      reach_(reach) {
  // A harness brings classes of its own, which people also keep beside their functions.
  if (resolver.subject.is_function) program_.keeps = {"ListNode", "TreeNode"};
}

dialect::Symbols Siblings::symbols_in(std::string_view text) const {
  Symbols symbols = imports_.read_symbols({resolver_.subject.dialect.lexis, text});
  symbols.is_program |= symbols.offers.contains("main");
  return symbols;
}

bool Siblings::take_one() {
  while (learnt_ < resolver_.files.size()) learn(resolver_.files[learnt_++]);
  Names missing = without(program_.needs, program_.keeps);
  has_prototypes_ |= !missing.empty();
  // Every program calls what it does not define, so this comes last.
  if (!has_prototypes_) missing = without(program_.calls, program_.keeps);
  if (missing.empty()) return false;
  return std::ranges::any_of(candidates(missing), [&](const SourcePath& file) {
    const std::size_t known = resolver_.files.size();
    return is_part(file, missing) && resolver_.take(file, Resolver::Use::kCompiled) &&
           resolver_.files.size() > known;
  });
}

void Siblings::learn(const Resolver::File& file) {
  if (file.use == Resolver::Use::kData) return;
  Symbols symbols = symbols_in(file.text);
  add_folder(file.path.folder());
  if (imports_.folders_near) {
    for (const SourcePath& near : imports_.folders_near(file.path.folder(), symbols))
      add_folder(near);
  }
  stems_.insert(file.path.real.stem());
  std::erase_if(symbols.offers,
                [](const std::string& name) { return name.starts_with(dialect::kPartial); });
  program_.keeps.merge(symbols.offers);
  // What one file keeps to itself, another may still need from a third.
  program_.needs.merge(without(symbols.needs, symbols.keeps));
  program_.calls.merge(without(symbols.calls, symbols.keeps));
  program_.accesses.merge(symbols.accesses);
}

void Siblings::add_folder(const SourcePath& folder) {
  std::error_code error;
  const fs::path real = fs::canonical(folder.real / ".", error);
  if (!error && folders_.size() < kMostSiblingFolders && known_folders_.insert(real).second) {
    folders_.push_back(folder);
  }
}

std::vector<SourcePath> Siblings::candidates(const Names& missing) {
  std::vector<SourcePath> files;
  if (reach_ == Reach::kNamed) {
    for (const std::string& name : missing) {
      if (name[0] < 'A' || name[0] > 'Z' || extensions_.empty()) continue;
      for (const SourcePath& folder : folders_)
        files.push_back(folder / (name + extensions_.front()));
    }
    return files;
  }
  for (; listed_ < folders_.size(); ++listed_) {
    for (const SourcePath& entry : folders_[listed_].entries()) {
      if (std::ranges::count(extensions_, entry.real.extension().native()) > 0) {
        sources_.push_back(entry);
      } else if (imports_.searches_subfolders && entry.is_folder()) {
        add_folder(entry);
      }
    }
  }
  // list.c goes with list.h, and comes before list_old.c.
  std::vector<std::tuple<bool, std::size_t, std::size_t>> ranks;
  for (const SourcePath& file : sources_) {
    const std::string stem = file.real.stem();
    ranks.emplace_back(!stems_.contains(stem) && !missing.contains(stem), file.real.native().size(),
                       ranks.size());
  }
  std::ranges::sort(ranks);
  for (const auto& rank : ranks) files.push_back(sources_[std::get<2>(rank)]);
  return files;
}

bool Siblings::is_part(const SourcePath& file, const Names& missing) {
  const auto [entry, is_new] = read_.try_emplace(file.real);
  if (const auto text = is_new ? resolver_.peek(file) : std::nullopt) {
    entry->second = symbols_in(*text);
  }
  const Symbols& symbols = entry->second;
  if (symbols.is_program) {
    const std::string stem = file.real.stem();
    return missing.contains(stem) && symbols.offers.contains(stem) &&
           is_used_as_class(stem, symbols);
  }
  return std::ranges::any_of(symbols.offers,
                             [&](const std::string& name) { return missing.contains(name); });
}

// A class may have a `main` to test it. But A.java is no part of a program that has an array
// A, nor Stack.java of one that uses the library's.
bool Siblings::is_used_as_class(const std::string& name, const Symbols& symbols) const {
  const Names& accesses = program_.accesses;
  const bool is_made = accesses.contains("new " + name);
  return (is_made && reach_ == Reach::kSiblings) ||
         std::ranges::any_of(symbols.members, [&](const std::string& member) {
           return accesses.contains((is_made ? "." : name + ".") + member);
         });
}

}  // namespace judge::toolchain
