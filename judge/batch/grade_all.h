// Grades many submissions side by side.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/batch/find.h"
#include "judge/batch/gradebook.h"
#include "judge/batch/journal.h"
#include "judge/grade/exam.h"

namespace judge::batch {

struct Progress {
  std::size_t done = 0;
  std::size_t resumed = 0;  // Those of `done` that came from the journal.
  std::size_t total = 0;
};

struct Grading {
  std::optional<problem::Problem> only_problem;  // If set, no problem is read from its path.
  grade::Overrides overrides;
  grade::Shard shard;
  bool reveal = false;
  Journal* journal = nullptr;
  // Called one at a time, from any worker.
  std::function<void(const std::string&)> on_warning = [](const std::string&) {};
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};
};

// A submission that cannot be built, or whose problem is broken, is SKIP or JE and stops no other.
// Throws if the journal cannot be written, or if not one of the problems can be opened.
[[nodiscard]] Gradebook grade_all(grade::Machine& machine,
                                  const std::vector<formats::Listed>& problems, const Found& found,
                                  const Grading& grading);

}  // namespace judge::batch
