// How calls reach a function's harness and how its results come back.
//
// Each is one line of ASCII tokens, so that no harness needs a JSON parser or a locale.
// A case is the constructor's arguments, then for each call the callee's number and its arguments,
// and last -1. Its results are each call's number again, with what it returned and then the
// argument that is judged, where it has those. A function is one call, to number 0.
//
//   In a call  a number is decimal, a bool 0 or 1, and text is `x` and its UTF-8 bytes in hex;
//              an array or list is its length and its items; a tree is its size and then, for each
//              node, its value and its slot: twice its parent's index, plus one on the right.
//              A size of -1 - i stands for node i of the last tree.
//   A result   describes itself, since a function may return anything: numbers, text, `true`,
//              `false`, `null`, `endless` for nodes in a cycle, and items between `[` and `]`.
//              The line ends in `.`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/base/json.h"
#include "judge/spec/call.h"

namespace judge::dialect {

// A harness reads a call from one descriptor, and flushes its result to the other as one line. The
// three standard streams are left to the solution. Only a harness that search/warm.h has prepared
// may be sent more than one call.
inline constexpr int kCallsDescriptor = 3;
inline constexpr int kResultsDescriptor = 4;

// One call, for `arguments` from spec::read_arguments(). Calls can be joined into a batch.
[[nodiscard]] std::string encode_call(const spec::Call& call, const base::Json& arguments);

// The value in one line of results, as spec::read_result() would give it, or nothing if the line is
// cut short or malformed.
[[nodiscard]] std::optional<base::Json> decode_result(const spec::Call& call,
                                                      std::string_view line);

// What a harness returns in place of an array whose end it cannot find.
inline constexpr std::string_view kUnknownLength = "an array of unknown length";

// The end of a bare pointer's array need not be that of the result. Returns `result` without the
// zero or unwritten elements by which its arrays are longer than those of `answer`, and with the
// answer's own in place of those of unknown length.
[[nodiscard]] base::Json without_padding(base::Json result, const base::Json& answer);

}  // namespace judge::dialect
