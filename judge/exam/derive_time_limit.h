// Measures a time limit for a package that gives none.
#pragma once

#include "judge/exam/exam.h"

namespace judge::exam {

// Runs the package's filed solutions, unless it states a limit or the cache has their time. Call it
// before any other solution is judged. Throws UserError if none of them can be run.
void settle_time_limit(Exam& exam);

}  // namespace judge::exam
