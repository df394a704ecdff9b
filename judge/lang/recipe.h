// Everything that decides what a build makes, gathered before any compiler runs.
#pragma once

#include <optional>
#include <string>

#include "judge/lang/cache.h"
#include "judge/lang/language_table.h"
#include "judge/lang/program.h"
#include "judge/lang/stage.h"
#include "judge/lang/toolchain.h"

namespace judge::lang {

struct Recipe {
  Language language;
  Toolchain toolchain;
  Words flags;
  Stage stage;
  std::optional<std::string> mismatch;  // Set if it lacks the function that it should have.

  // The values of the placeholders that compile and run lines share. `changes` override the
  // language's own `set`.
  [[nodiscard]] Variables variables(const Variables& changes = {}) const;
};

// A recipe with only its language and toolchain. Throws UserError and MissingToolchain.
[[nodiscard]] Recipe choose_tools(const std::string& language, bool sanitized,
                                  const LanguageTable& table, const Cache& cache);

[[nodiscard]] Recipe plan_build(const Source& source, const LanguageTable& table,
                                const Cache& cache);

}  // namespace judge::lang
