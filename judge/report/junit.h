// A gradebook as the JUnit XML that GitLab and Jenkins read.
#pragma once

#include <cstddef>
#include <string>

#include "judge/grading/gradebook.h"

namespace judge::report {

inline constexpr std::size_t kMostBytesGitLabReads = 30'000'000;

// A suite for each submission, with a test for each case. Where that would take more than
// `most_bytes`, each submission is one test.
[[nodiscard]] std::string gradebook_junit(const grading::Gradebook& book,
                                          std::size_t most_bytes = kMostBytesGitLabReads);

}  // namespace judge::report
