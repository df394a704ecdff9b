// Finds the files that a source needs besides itself, without running a compiler.
#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/dialect/tokens.h"

namespace judge::dialect {

struct Dialect;

// A file or folder of the user's, and the place of its copy.
struct SourcePath {
  std::size_t tree = 0;          // The source's folder, the root or a search folder.
  std::filesystem::path staged;  // From that folder's copy. It may start with "..".
  std::filesystem::path real;    // With each ".." left for the kernel, since links change it.

  [[nodiscard]] SourcePath folder() const {
    return {tree, staged.parent_path(), real.parent_path()};
  }
  // `name` may be absolute.
  [[nodiscard]] SourcePath operator/(const std::filesystem::path& name) const;
  [[nodiscard]] SourcePath above(std::size_t levels) const;
  [[nodiscard]] SourcePath link_target() const;  // Itself, if it is no link.
  [[nodiscard]] bool is_folder() const;
  [[nodiscard]] std::vector<SourcePath> entries() const;             // None if it cannot be listed.
  [[nodiscard]] std::vector<SourcePath> with_folders_above() const;  // Nearest first.
};

// The files of a program, as far as they are found. The toolchain decides which may be read.
class Resolver {
 public:
  enum class Use : std::uint8_t { kCompiled, kIncluded, kData };

  struct File {
    SourcePath path;
    std::string_view text;
    Use use = Use::kIncluded;
    std::map<std::string, SourcePath> absolute_paths;  // As its text writes them.
  };

  struct Subject {
    const Dialect& dialect;
    std::span<const std::string> standard_modules;
    bool is_folder = false;
    bool is_function = false;
    bool is_strangers = false;
  };

  Resolver(const Subject& its_subject, const std::filesystem::path& folder)
      : subject(its_subject), trees_{folder, "/"} {}
  virtual ~Resolver() = default;

  const Subject subject;
  std::deque<File> files;  // The main one first. References stay valid while more are taken.
  // Where includes and imports are looked for, besides the folder of the file that has them.
  std::vector<SourcePath> search_folders;

  void search_in(const SourcePath& folder);
  // A folder whose place does not depend on the source's.
  [[nodiscard]] SourcePath anchor(const std::filesystem::path& folder);

  // Adds the file if it exists and may be used, and says whether it is there. Throws UserError.
  bool take(const SourcePath& file, Use use = Use::kIncluded) { return add(file, use); }
  // The same for a path that `from` holds, which starts at `folder` unless it is absolute.
  bool take_named(File& from, const SourcePath& folder, const std::string& name,
                  Use use = Use::kIncluded, const std::string& ending = "");
  // The text of a small file that could be taken, whatever its encoding.
  [[nodiscard]] virtual std::optional<std::string> peek(const SourcePath& file) = 0;
  // Whether it lies where the source's author may reach.
  [[nodiscard]] virtual bool is_own(const SourcePath& folder) const = 0;

 protected:
  virtual bool add(const SourcePath& file, Use use) = 0;

  std::vector<std::filesystem::path> trees_;
};

using Names = std::set<std::string>;

// A part of a partial class is named with this in front, and is needed however many others there
// are.
inline constexpr std::string_view kPartial = "partial ";

// Read from tokens alone, so `needs` also has what a library defines.
struct Symbols {
  Names offers;                   // Other files can use these.
  Names keeps;                    // Defined for its own use.
  Names needs;                    // A method of a class is "List::push".
  Names calls;                    // Functions that it may be calling without a prototype.
  Names members;                  // The methods and fields that it declares.
  Names accesses;                 // "a.b", ".b" and "new a", as it writes them.
  std::filesystem::path package;  // Such as "com/ann".
  std::set<std::filesystem::path> packages;  // What may be other packages that it uses.
  bool is_program = false;
};

// Reads the word at an index. What it defines goes into `defined`, a member of `symbols`.
using WordReader = void (*)(const Scan& tokens, std::size_t at, Names& defined, Symbols& symbols);

// For a language in which any word may be another file's. `classes` are its keywords for them.
[[nodiscard]] Symbols read_words(const Scan& tokens, std::string_view classes, WordReader reader);

// Whether the name at `at` is declared there, in a language that puts its type first.
[[nodiscard]] bool follows_a_type(const Scan& tokens, std::size_t at);

[[nodiscard]] bool has_header_extension(const std::filesystem::path& file);

struct SourceText {
  std::filesystem::path path;
  std::string text;
};

struct Imports {
  void (*follow)(Resolver& resolver, Resolver::File& file) = nullptr;  // Takes what it names.
  // Compiler options that name a folder to search, and one that names a file to include.
  std::string_view folder_options;
  std::string_view file_option;
  // The first file with the others put in where it names them. Throws UserError.
  std::string (*bundle)(const Dialect& dialect, std::span<const SourceText> files) = nullptr;

  // The rest is for languages whose sources use other files without naming them.
  Symbols (*read_symbols)(const Scan& tokens) = nullptr;
  // Where those may lie, besides the `folder` of the source.
  std::vector<SourcePath> (*folders_near)(const SourcePath& folder,
                                          const Symbols& symbols) = nullptr;
  bool searches_subfolders = false;
  bool names_files_after_classes = false;
};

}  // namespace judge::dialect
