// Finds the faults of a problem that would cost authors marks, before anyone is marked.
#pragma once

#include "judge/exam/exam.h"

namespace judge::grading {

// Also settles the time limit. Throws UserError for a case that is missing, unreadable or outside
// the spec, or whose answer is not the reference's. Only with `reveal` does the message quote a
// secret case.
void prepare_for_grading(exam::Exam& exam, bool reveal);

}  // namespace judge::grading
