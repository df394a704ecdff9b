// A gradebook for a spreadsheet.
#pragma once

#include <string>

#include "judge/grading/gradebook.h"
#include "judge/grading/marks.h"

namespace judge::report {

// An author a row and a problem a column, then the total. A cell is empty if nothing was handed
// in, and SKIP or JE if it could not be judged. The total is empty while any file is unjudged.
[[nodiscard]] std::string gradebook_csv(const grading::Gradebook& book);

// The roster with its marks, as its system imports it.
[[nodiscard]] std::string marks_csv(const grading::Marks& marks);

}  // namespace judge::report
