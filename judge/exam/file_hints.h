// Notices a solution that fails because it uses files where the problem has standard streams.
#pragma once

#include <string>
#include <vector>

#include "judge/exam/exam.h"
#include "judge/exam/result.h"

namespace judge::exam {

// If the source names a data file, reruns the failed test briefly to see whether it really opens
// it; a name in a comment or under `#ifndef ONLINE_JUDGE` gives no hint.
[[nodiscard]] std::vector<std::string> file_hints(const Exam& exam, const toolchain::Source& source,
                                                  const toolchain::Program& program,
                                                  const problem::Case& test,
                                                  const CaseResult& failure);

}  // namespace judge::exam
