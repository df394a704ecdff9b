// A gradebook as the JSON document of `judge grade`, and back.
#pragma once

#include "judge/base/json.h"
#include "judge/batch/gradebook.h"

namespace judge::batch {

[[nodiscard]] base::Json gradebook_to_json(const Gradebook& book);

// Throws UserError if a key is missing or mistyped.
[[nodiscard]] Gradebook gradebook_from_json(const base::Setting& document);

}  // namespace judge::batch
