// A gradebook as the JSON document of `judge grade`, and back.
#pragma once

#include "judge/base/json.h"
#include "judge/grading/gradebook.h"
#include "judge/grading/marks.h"

namespace judge::grading {

[[nodiscard]] base::Json gradebook_to_json(const Gradebook& book);
[[nodiscard]] base::Json outline_to_json(const Gradebook& outline);
[[nodiscard]] base::Json marks_to_json(const Marks& marks);

// Throws UserError if a key is missing or mistyped.
[[nodiscard]] Gradebook gradebook_from_json(const base::Setting& document);

}  // namespace judge::grading
