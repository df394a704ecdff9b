// Which inputs are valid, for a terminal and as JSON.
#pragma once

#include <vector>

#include "judge/base/json.h"
#include "judge/inputs/input_maker.h"
#include "judge/report/console.h"

namespace judge::report {

void print_validation(Console& console, const std::vector<inputs::CheckedInput>& inputs);
[[nodiscard]] base::Json validation_to_json(const std::vector<inputs::CheckedInput>& inputs);
[[nodiscard]] std::size_t count_invalid(const std::vector<inputs::CheckedInput>& inputs);

}  // namespace judge::report
