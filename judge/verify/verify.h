// Tells whether a problem is sound.
#pragma once

#include <functional>
#include <string>

#include "judge/exam/exam.h"
#include "judge/verify/report.h"

namespace judge::verify {

// Told what is being done, from any thread.
using Progress = std::function<void(const std::string& activity)>;

// Whatever goes wrong is a finding in the report.
[[nodiscard]] Report verify_problem(exam::Exam& exam, const Progress& progress);

}  // namespace judge::verify
