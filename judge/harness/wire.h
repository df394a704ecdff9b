// How calls reach a function's harness and how its results come back.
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
