// Which inputs are valid, for a terminal and as JSON.
#pragma once

#include <vector>

#include "judge/base/json.h"
#include "judge/report/console.h"
#include "judge/stress/inputs.h"

namespace judge::report {

void print_validation(Console& console, const std::vector<stress::CheckedInput>& inputs);
[[nodiscard]] base::Json validation_to_json(const std::vector<stress::CheckedInput>& inputs);
[[nodiscard]] std::size_t count_invalid(const std::vector<stress::CheckedInput>& inputs);

}  // namespace judge::report
