// How calls reach a function's harness and how its results come back.
//
// Each is one line of ASCII tokens, so that no harness needs a JSON parser or a locale.
//
//   In a call  a number is decimal, a bool 0 or 1, and text is `x` and its UTF-8 bytes in hex;
//              an array or list is its length and its items; a tree is its size and then, for each
//              node, its value and its slot: twice its parent's index, plus one on the right.
//              After the arguments come the lengths of an expected array, or -1.
//   A result   describes itself, since a function may return anything: numbers, text, `true`,
//              `false`, `null`, `endless` for nodes in a cycle, and items between `[` and `]`.
//              It ends in `.`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/base/json.h"
#include "judge/spec/call.h"

namespace judge::harness {

// A harness makes every call that it can read from one descriptor, and flushes each result to the
// other as one line. The three standard streams are left to the solution.
inline constexpr int kCallsDescriptor = 3;
inline constexpr int kResultsDescriptor = 4;

// One call, for `arguments` from spec::read_arguments(). Calls can be joined into a batch.
// `expected` is null if unknown; only a C function that returns a bare pointer needs it.
[[nodiscard]] std::string encode_call(const spec::Call& call, const base::Json& arguments,
                                      const base::Json& expected);

// The value in one line of results, or nothing if the line is cut short or malformed.
[[nodiscard]] std::optional<base::Json> decode_result(const spec::Call& call,
                                                      std::string_view line);

}  // namespace judge::harness
