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
//
// For a class it is LeetCode's two arrays, the names and the arguments of each call, the
// constructor first: [["Stack","push","pop"], [[9],[1],[]]].
[[nodiscard]] base::Json read_arguments(const Call& call, std::string_view text,
                                        const std::string& file);

// The expected result, checked against the call's result type in the same way. For a class it has
// an entry for each call, null for the constructor and for a void method: [null,null,1]. Without
// the `arguments` that read_arguments() gave, an entry need only suit some method.
[[nodiscard]] base::Json read_result(const Call& call, std::string_view text,
                                     const std::string& file,
                                     const base::Json* arguments = nullptr);

}  // namespace judge::spec
