// Notices a solution that fails because it uses files where the problem has standard streams.
#pragma once

#include <string>
#include <vector>

#include "judge/grade/exam.h"
#include "judge/grade/result.h"

namespace judge::grade {

// If the source names a data file, reruns the failed test briefly to see whether it really opens
// it; a name in a comment or under `#ifndef ONLINE_JUDGE` gives no hint.
[[nodiscard]] std::vector<std::string> file_hints(const Exam& exam, const lang::Source& source,
                                                  const lang::Program& program,
                                                  const problem::Case& test,
                                                  const CaseResult& failure);

}  // namespace judge::grade
