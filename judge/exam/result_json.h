// Results to JSON and back, losing nothing but bytes that are not UTF-8.
#pragma once

#include "judge/base/json.h"
#include "judge/exam/result.h"

namespace judge::exam {

[[nodiscard]] base::Json result_to_json(const RunResult& result);
[[nodiscard]] base::Json explanation_to_json(const Explanation& explanation);

// Ignores keys it does not know. Throws UserError if one it needs is missing or mistyped.
[[nodiscard]] RunResult result_from_json(const base::Setting& json);

}  // namespace judge::exam
