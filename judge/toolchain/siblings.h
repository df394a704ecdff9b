// Picks the files near a source that are parts of its program, in languages that name no files.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "judge/dialect/dialect.h"
#include "judge/toolchain/references.h"

namespace judge::toolchain {

// A part defines a name that the program uses and lacks, and is no program of its own.
class Siblings {
 public:
  Siblings(dialect::Resolver& resolver, const Words& extensions, Reach reach);

  // Takes the likeliest part, if there is another.
  bool take_one();

 private:
  using Names = dialect::Names;
  using SourcePath = dialect::SourcePath;
  using Symbols = dialect::Symbols;

  [[nodiscard]] Symbols symbols_in(std::string_view text) const;
  void learn(const dialect::Resolver::File& file);
  void add_folder(const SourcePath& folder);
  [[nodiscard]] std::vector<SourcePath> candidates(const Names& missing);
  [[nodiscard]] bool is_part(const SourcePath& file, const Names& missing);
  [[nodiscard]] bool is_used_as_class(const std::string& name, const Symbols& symbols) const;

  dialect::Resolver& resolver_;
  const dialect::Imports& imports_;
  const Words& extensions_;
  Reach reach_;
  std::size_t learnt_ = 0;  // How many of the resolver's files.
  Symbols program_;         // Of all those, with what they define in `keeps`.
  Names stems_;
  std::set<std::filesystem::path> known_folders_;
  std::vector<SourcePath> folders_;
  std::size_t listed_ = 0;  // How many of those have their sources in `sources_`.
  std::vector<SourcePath> sources_;
  std::map<std::filesystem::path, Symbols> read_;
  bool has_prototypes_ = false;
};

}  // namespace judge::toolchain
