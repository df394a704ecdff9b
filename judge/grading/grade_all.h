// Grades many submissions side by side.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/exam/exam.h"
#include "judge/grading/find.h"
#include "judge/grading/gradebook.h"
#include "judge/grading/resume_file.h"

namespace judge::grading {

struct Progress {
  std::size_t done = 0;
  std::size_t resumed = 0;  // Those of `done` that came from the resume file.
  std::size_t total = 0;
};

struct GradingOptions {
  std::optional<problem::Problem> only_problem;  // If set, no problem is read from its path.
  exam::Overrides overrides;
  toolchain::Source build_options;  // The language, flags and encoding that were given.
  base::Shard shard;
  bool reveal = false;
  ResumeFile* resume_file = nullptr;
  // Called one at a time, from any worker.
  std::function<void(const std::string&)> on_warning = [](const std::string&) {};
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};
};

// Who handed in what: a gradebook in which nothing is judged yet.
[[nodiscard]] Gradebook outline_of(const std::vector<formats::Listed>& problems,
                                   const FoundSubmissions& found, bool lists_files);

// A submission that cannot be built, or whose problem is broken, is SKIP or JE and stops no other.
// Throws if the resume file cannot be written, or if not one of the problems can be opened.
[[nodiscard]] Gradebook grade_all(toolchain::Machine& machine,
                                  const std::vector<formats::Listed>& problems,
                                  const FoundSubmissions& found, const GradingOptions& grading);

}  // namespace judge::grading
