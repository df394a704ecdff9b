// Tells which of an author's sources are programs of the author's own, and reads them for a page.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/grading/walk.h"

namespace judge::grading {

// Helper.java is part of Main.java's submission: neither a failed one of its own, nor ignored.
void drop_helper_files(Walk& walk, const ProblemNames& names);

// Passes over unchanged copies of the `handouts`. If there are none, a program is taken for one
// when most of the class has the same, beside work of their own.
void drop_handouts(Walk& walk, const std::vector<std::filesystem::path>& handouts,
                   const ProblemNames& names);

// The files that the submission would be made of, the main one first.
[[nodiscard]] std::vector<std::filesystem::path> files_of(const Submission& submission);

// Those of `files` that are the author's own, cut to what a page can show.
[[nodiscard]] std::vector<SourceText> texts_of(const Submission& submission,
                                               const std::vector<std::filesystem::path>& files,
                                               const std::string& encoding);

// `text` with the paths of temporary copies as their author would write them.
[[nodiscard]] std::string without_copy_paths(const Submission& submission, const std::string& text);

}  // namespace judge::grading
