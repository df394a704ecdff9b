// Everything that decides what a build makes, gathered before any compiler runs.
#pragma once

#include <optional>
#include <string>

#include "judge/toolchain/cache.h"
#include "judge/toolchain/language_table.h"
#include "judge/toolchain/program.h"
#include "judge/toolchain/references.h"
#include "judge/toolchain/stage.h"
#include "judge/toolchain/toolchain.h"

namespace judge::toolchain {

struct Recipe {
  Language language;
  Toolchain toolchain;
  Words flags;
  Stage stage;
  std::optional<std::string> mismatch;  // Set if it lacks the function that it should have.
  bool infers_lengths = false;

  // The values of the placeholders that compile and run lines share. `changes` override the
  // language's own `set`, and `folder` has the built program once there is one.
  [[nodiscard]] Variables variables(const Variables& changes, const Words& folder = {}) const;
  // Whether the user's flags say which warnings are wanted, in place of the language's choice.
  [[nodiscard]] bool chooses_warnings() const;
};

// A recipe with only its language and toolchain. Throws UserError and MissingToolchain.
[[nodiscard]] Recipe choose_tools(const std::string& language, bool sanitized,
                                  const LanguageTable& table, const Cache& cache);

[[nodiscard]] Recipe plan_build(const Source& source, const LanguageTable& table,
                                const Cache& cache, Reach reach);

}  // namespace judge::toolchain
