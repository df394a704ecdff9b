// Makes programs of the judge's own sources: each is one file that needs only a C++20 compiler.
#pragma once

#include <map>
#include <span>
#include <string>

#include "judge/base/embedded.h"
#include "judge/problem/checker.h"

namespace judge::exporter {

[[nodiscard]] std::span<const base::EmbeddedFile> shipped_files();

// Its argument is a key of `specs`, and none stands for "". It exits with 42 for a valid input.
[[nodiscard]] std::string input_validator_source(const std::map<std::string, std::string>& specs,
                                                 bool strict);

// A built-in checker, with the Kattis protocol.
[[nodiscard]] std::string output_validator_source(const problem::BuiltinChecker& checker);

}  // namespace judge::exporter
