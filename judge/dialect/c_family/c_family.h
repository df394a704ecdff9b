// What C and C++ share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/dialect/target.h"

namespace judge::dialect {

// A dialect with its shared members filled in.
[[nodiscard]] Dialect c_family();

// False if the solution includes its own headers and has a global name, such as `map` or `y1`,
// that the headers it left out would clash with.
[[nodiscard]] bool takes_all_headers(const Outline& source);

// The lines that define the node types that the solution lacks and then include it, with its own
// `main` out of the way.
[[nodiscard]] std::string include_solution(const Target& target);

// What the preprocessor lines may open, each name after its `"` or `<`. That is more than the
// compiler will, but it covers `#include MACRO` and `__has_include` without preprocessing.
[[nodiscard]] std::vector<std::string> included_names(std::string_view text);

void adapt_windows_habits(Adaptation& file);
void follow_includes(Resolver& resolver, Resolver::File& file);
[[nodiscard]] std::string inline_headers(const Dialect& dialect, std::span<const SourceText> files);
[[nodiscard]] Symbols read_declarations(const Scan& tokens);
[[nodiscard]] Sanitizers gcc_sanitizers();
[[nodiscard]] std::vector<Watch::Survived> read_survived(std::string_view errors);
[[nodiscard]] Watch gcc_watch();

}  // namespace judge::dialect
