// The files that a compiler is given. It sees copies of these, and nothing else of the user's.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/error.h"
#include "judge/toolchain/language_table.h"
#include "judge/toolchain/program.h"
#include "judge/toolchain/words.h"

namespace judge::toolchain {

// Where the source's folder is copied to. The odd name lets messages be mapped back to the user's.
inline constexpr std::string_view kSourceFolder = "judge-src";

struct StagedFile {
  std::string name;  // From the compiler's working folder.
  std::string text;
  std::filesystem::path origin;  // Empty if the judge wrote it.
  bool is_working_file = false;  // The program finds it in its working folder too.
};

struct Stage {
  std::vector<StagedFile> files;  // The main one first.
  Words compiled;                 // The names for the compiler's command line.
  std::string entry;              // A name among the files, a class, or empty if not yet known.
  Words includes;                 // The copies of the folders that are searched.
  Words notes;
  Words withheld;  // Why a file that the source asks for is not here; shown if it fails to compile.
  // Of files that the compiler may never ask for, such as a header under `#ifdef LOCAL`.
  std::vector<base::UserError> unreadable;
  std::filesystem::path root;                 // The source's folder,
  std::string home{kSourceFolder};            // and its copy.
  std::vector<std::filesystem::path> sought;  // Where further files were looked for, found or not.

  [[nodiscard]] StagedFile* find(const std::string& name);
  [[nodiscard]] bool mentions(const std::string& text) const;
  [[nodiscard]] std::vector<UserFile> user_files() const;
};

// The name of the source's language. Throws UserError if it is missing or has no one language.
[[nodiscard]] std::string detect_language(const Source& source, const LanguageTable& table);

// Reads the source's own files and the added ones. Throws UserError.
[[nodiscard]] Stage stage_source(const Source& source, const Language& language,
                                 const LanguageTable& table);

}  // namespace judge::toolchain
