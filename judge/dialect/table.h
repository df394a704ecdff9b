// The dialects, and the files of theirs that are built into the judge.
#pragma once

#include <span>
#include <string_view>

#include "judge/base/embedded.h"

namespace judge::dialect {

struct Dialect;

[[nodiscard]] std::span<const Dialect> dialects();

// That of scripts, and of a language that is only a row in the user's languages.json.
[[nodiscard]] const Dialect& plain();

// plain() if no other has the name.
[[nodiscard]] const Dialect& named(std::string_view name);

// Throws UserError instead.
[[nodiscard]] const Dialect& for_functions(std::string_view name);

[[nodiscard]] std::span<const base::EmbeddedFile> built_in_files();

// By the end of its path, such as "probes/gcc.sh" or "go/languages.json". Null if there is none.
[[nodiscard]] const base::EmbeddedFile* built_in_file(std::string_view name);

}  // namespace judge::dialect
