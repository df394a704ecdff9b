// Errors, for a terminal and as JSON.
#pragma once

#include <exception>

#include "judge/base/json.h"
#include "judge/report/console.h"
#include "judge/spec/validate.h"

namespace judge::report {

// "file:line:column: error: message", then the line with a caret if the error has one.
void print_error(Console& console, const std::exception& error);

// For an input that is used all the same.
void warn_if_invalid(Console& console, const spec::Validation& validation);

[[nodiscard]] base::Json error_to_json(const std::exception& error);

}  // namespace judge::report
