// A gradebook for GitHub Actions: annotations on files, and the step's summary.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "judge/grading/gradebook.h"

namespace judge::report {

// Workflow commands, a line each. Files under `workspace` are named from there, as GitHub needs.
[[nodiscard]] std::string github_annotations(const grading::Gradebook& book,
                                             const std::filesystem::path& workspace);

// Markdown of at most `most_bytes`; lines that do not fit are left out, with a note.
[[nodiscard]] std::string github_summary(const grading::Gradebook& book, std::size_t most_bytes);

// Adds the summary to the step's file, keeping it under the size at which GitHub drops it whole.
// Throws JudgeError.
void append_github_summary(const grading::Gradebook& book, const std::filesystem::path& file);

}  // namespace judge::report
