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
#include "judge/lang/cache.h"
#include "judge/lang/program.h"

namespace judge::lang {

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

// The name of the language that this file's extension stands for.
[[nodiscard]] std::optional<std::string> language_of(const std::filesystem::path& file);

// The dialect of a language or alias, as harness::starter() takes it. Throws UserError if unknown.
[[nodiscard]] std::string dialect_of(const std::string& language);

// What --lang takes, without the aliases.
[[nodiscard]] std::vector<std::string> language_names();

}  // namespace judge::lang
