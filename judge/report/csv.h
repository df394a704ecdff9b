// A gradebook for a spreadsheet.
#pragma once

#include <string>

#include "judge/batch/gradebook.h"

namespace judge::report {

// An author a row and a problem a column, then the total. A cell is empty if nothing was handed
// in, and SKIP or JE if it could not be judged. The total is empty while any file is unjudged.
[[nodiscard]] std::string gradebook_csv(const batch::Gradebook& book);

}  // namespace judge::report
