// Compiles staged files by their language's recipe.
#pragma once

#include <filesystem>
#include <stop_token>

#include "judge/exec/level.h"
#include "judge/toolchain/cache.h"
#include "judge/toolchain/compiler_sandbox.h"
#include "judge/toolchain/recipe.h"

namespace judge::toolchain {

struct Compilation {
  Compiled result;
  std::string note;  // Set if it took one of the language's retries.
};

// Leaves the program in `folder`. Throws BuildStopped, and JudgeError if the machine is at fault.
[[nodiscard]] Compilation compile(const Recipe& recipe, const Cache& cache, exec::Level level,
                                  const std::filesystem::path& folder, const std::stop_token& stop);

}  // namespace judge::toolchain
