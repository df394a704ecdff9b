// The values in a function-style case, as the sites show them.
#pragma once

#include <string>
#include <string_view>

#include "judge/base/json.h"
#include "judge/spec/call.h"

namespace judge::spec {

// A JSON array of the arguments. Reads one value a line, a row separated by commas, or
// `name = value` pairs, with or without a site's label ("Input:"). Throws UserError, naming `file`
// and the line, unless each value has its parameter's type.
[[nodiscard]] base::Json read_arguments(const Call& call, std::string_view text,
                                        const std::string& file);

// The expected result, checked against the call's result type in the same way.
[[nodiscard]] base::Json read_result(const Call& call, std::string_view text,
                                     const std::string& file);

}  // namespace judge::spec
