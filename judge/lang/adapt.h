// Fits a file as people wrote it to what its compiler insists on. Line numbers never change.
#pragma once

#include <string>
#include <string_view>

#include "judge/lang/stage.h"

namespace judge::lang {

// The name of the public top-level type in Java source, or "" if it has none.
[[nodiscard]] std::string public_java_type(std::string_view text);

// `toolchain` holds the variables of the language's toolchain.
void adapt_to_dialect(Stage& stage, const std::string& dialect, const Variables& toolchain);

}  // namespace judge::lang
