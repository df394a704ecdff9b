// Adds cases that catch the wrong solutions which a problem's cases let through.
#pragma once

#include "judge/exam/exam.h"
#include "judge/search/search.h"
#include "judge/verify/report.h"
#include "judge/verify/verify.h"

namespace judge::verify {

// `report` is the exam's. Returns a report that holds only the added cases and findings about the
// search. `plan` bounds the search for each solution.
[[nodiscard]] Report strengthen(const exam::Exam& exam, const Report& report,
                                const search::SearchOptions& plan, const Progress& progress);

}  // namespace judge::verify
