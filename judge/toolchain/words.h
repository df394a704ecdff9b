// Command lines with {placeholders}, as the language table writes them.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace judge::toolchain {

using Words = std::vector<std::string>;
using Variables = std::map<std::string, Words>;

// Each word once for each value of its placeholder: "-I{includes}" may become any number of words,
// or none. Values are not expanded again. Throws UserError for an unknown placeholder.
[[nodiscard]] Words expand(const Words& words, const Variables& variables);

// `word` with a leading "~" or "$NAME" replaced from the environment; "" if that is not set.
[[nodiscard]] std::string from_environment(const std::string& word);

// None if there is no such variable.
[[nodiscard]] const Words& values_of(const Variables& variables, const std::string& name);

[[nodiscard]] Words starting_with(const Words& words, const Words& prefixes);

[[nodiscard]] bool holds_any(const std::string& text, const Words& pieces);

void append(Words& words, const Words& more);

}  // namespace judge::toolchain
