// Finds the local headers that C and C++ sources ask for.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "judge/lang/program.h"
#include "judge/lang/stage.h"

namespace judge::lang {

// Every "name" and <name> in a preprocessor line. That is more than the compiler will open, but it
// covers `#include MACRO` and `__has_include` without preprocessing.
[[nodiscard]] Words included_names(std::string_view text);

// `source`, and every path where a header that it names, or that those name, could be. Some of
// them may not exist.
[[nodiscard]] std::vector<std::filesystem::path> with_possible_headers(
    const std::filesystem::path& source, const std::vector<std::filesystem::path>& include_folders);

// Adds the headers that the staged files name, and those that they name in turn. Only header files
// are added, and only from under the source's header root or one of `include_folders`.
void stage_headers(Stage& stage, const Source& source,
                   const std::vector<std::filesystem::path>& include_folders);

}  // namespace judge::lang
