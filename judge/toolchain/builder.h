// Turns sources into programs, compiling in the sandbox and keeping the results.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "judge/base/error.h"
#include "judge/exec/level_choice.h"
#include "judge/toolchain/cache.h"
#include "judge/toolchain/program.h"

namespace judge::toolchain {

// The language is known but its toolchain is not installed. The message has the install command.
class MissingToolchain : public base::UserError {
 public:
  using UserError::UserError;
};

struct Build {
  std::string language;
  std::optional<Program> program;  // Nothing on a compile error.
  std::string diagnostics;         // The compiler's message, naming the user's file.
  std::vector<std::string> notes;  // One line each, such as "compiled as gnu++17".
  // Of a build that succeeded, those that point at real bugs: "a.c:3:1: warning: ...".
  std::vector<std::string> warnings;
};

// Usable from many threads at once.
class Builder {
 public:
  Builder(const Cache& cache, const exec::LevelChoice& level);
  ~Builder();

  // Throws UserError for a missing file or an unknown language, and JudgeError if the judge's own
  // work fails. After `stop` is requested, the result has no program and is not cached.
  [[nodiscard]] Build build(const Source& source, const std::stop_token& stop = {}) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The user's files that the program would be made of, the main one first. Runs no compiler. A
// source that cannot be read is only itself.
[[nodiscard]] std::vector<std::filesystem::path> files_of(const Source& source);

// Those files, and the places where one that is missing would be found.
[[nodiscard]] std::vector<std::filesystem::path> paths_sought_for(const Source& source);

// The name of the language that it would be built in. Throws UserError if there is none.
[[nodiscard]] std::string language_of_source(const Source& source);

// The name of the language that this file's extension stands for.
[[nodiscard]] std::optional<std::string> language_of(const std::filesystem::path& file);

// The usual extension of a language or alias, such as ".cpp". Throws UserError if unknown.
[[nodiscard]] std::string extension_of(const std::string& language);

// The name of the dialect of a language or alias. Throws UserError if unknown.
[[nodiscard]] std::string dialect_of(const std::string& language);

// What --lang takes, without the aliases.
[[nodiscard]] std::vector<std::string> language_names();

}  // namespace judge::toolchain
