// A case's input together with its answer, which the reference may have to give.
#pragma once

#include <stop_token>

#include "judge/exam/exam.h"

namespace judge::exam {

// The reference's answers are cached. The test has no answer if the problem cannot give one, and
// may have none if `stop` is requested.
[[nodiscard]] check::Test load_case(const Exam& exam, const problem::Case& test,
                                    const std::stop_token& stop = {});

}  // namespace judge::exam
