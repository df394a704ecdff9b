// The encoding of source files, which is never guessed.
#pragma once

#include <filesystem>
#include <string>

#include "judge/toolchain/program.h"

namespace judge::toolchain {

// One of the source's files as its compiler is to get it. UTF-8 stays as it is, and a byte order
// mark is believed. Other bytes are converted from the source's `encoding`, or else must be where
// they cannot change the result. Throws UserError if they could.
[[nodiscard]] std::string read_source(const std::filesystem::path& file, const Source& source,
                                      const dialect::Dialect& dialect);

// Only believes a byte order mark: enough to look for names and lines. Throws UserError.
[[nodiscard]] std::string read_loosely(const std::filesystem::path& file);

}  // namespace judge::toolchain
