// Keeps the test code that people leave in a script from running into its function's calls.
#pragma once

#include <string_view>

#include "judge/dialect/target.h"

namespace judge::dialect {

struct ScriptSyntax {
  std::string_view lambda;     // What makes a function of the expression after it.
  std::string_view spread;     // What spreads a list over a call's arguments.
  std::string_view continues;  // Tokens after which a new line starts no new statement.
  // The last token of the top-level function whose name is at that index.
  std::size_t (*definition_end)(const Scan& source, std::size_t name);
};

// Any name may stand for a function.
[[nodiscard]] inline bool starts_script_function(const Token& value) {
  return value.is_word() || value == "(";
}

// The index of the last token of the statement that starts at `first`, going by lines.
[[nodiscard]] std::size_t statement_end(const Scan& source, std::size_t first);

// The script's runtime must define judge_main(), and a judge_stop() that ends the `main` which
// that is running, or else returns an empty list.
[[nodiscard]] Edits tame_test_calls(const Target& target, const ScriptSyntax& syntax);

}  // namespace judge::dialect
