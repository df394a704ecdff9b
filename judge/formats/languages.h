// What other tools' packages call languages, and what they mean by it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "judge/problem/program_file.h"

namespace judge::formats {

// True for a source file in a built-in language.
[[nodiscard]] bool is_known_source(const std::filesystem::path& file);
// The built-in languages are ranked from 0, fastest to build and run first. Others have no rank.
[[nodiscard]] std::optional<std::size_t> language_rank(const problem::ProgramFile& program);
// Our name for a language as a package spells it ("python3", "cpp17"), or else that spelling.
[[nodiscard]] std::string language_named(std::string_view spelling);
// Its extension is that of a language that the judge has, but its version is not.
[[nodiscard]] bool is_unsupported(const problem::ProgramFile& program);

// Each sets the program's language where that says more than its extension does.
void follow_interpreter_line(problem::ProgramFile& program);
void follow_source_type(problem::ProgramFile& program, std::string_view spelling);
void choose_kattis_runtime(problem::ProgramFile& program);

}  // namespace judge::formats
