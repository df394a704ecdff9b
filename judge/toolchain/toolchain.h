// Finds a language's compiler or runtime on this machine.
#pragma once

#include <string>

#include "judge/toolchain/cache.h"
#include "judge/toolchain/language_table.h"
#include "judge/toolchain/words.h"

namespace judge::toolchain {

struct Toolchain {
  // What its probe printed. `tool` is the real program behind any shim, `version` its version,
  // `reads` the folders it needs, and `path` a value for PATH. The variables of a language that it
  // needs are there as "LANGUAGE.NAME".
  Variables variables;
  std::string identity;  // Changes when the toolchain does.
};

// Starts no process unless the toolchain is new to the cache. Throws MissingToolchain.
[[nodiscard]] Toolchain find_toolchain(const LanguageTable& table, const Language& language,
                                       const Cache& cache);

}  // namespace judge::toolchain
