// Notices when a solution, the files it needs or its problem are saved.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "judge/exam/judge_solution.h"

namespace judge::workspace {

// It looks at files by name, so saving by renaming is a save like any other. It polls, because
// the kernel's notifications miss changes made to a shared folder from outside WSL or Docker.
class Watch {
 public:
  // Remembers how the files are now.
  Watch(const problem::Problem& problem, toolchain::Source solution,
        const std::vector<std::filesystem::path>& include_folders);

  [[nodiscard]] bool has_changed() const;
  // Returns once something has changed and the editor has finished writing.
  void wait_for_change() const;

 private:
  using Snapshot = std::map<std::filesystem::path, std::string>;

  void add_files_of(const problem::Problem& problem);
  [[nodiscard]] Snapshot snapshot() const;

  std::filesystem::path solution_;
  std::set<std::filesystem::path> files_;
  std::set<std::filesystem::path> case_folders_;
  std::filesystem::path case_tree_;
  Snapshot start_;
};

// Moves the cases that failed in `last` to the front of the plan. A problem with points keeps its
// order, as every case that can score is run anyway.
void put_failures_first(const problem::Problem& problem, const exam::RunResult& last,
                        exam::RunOptions& plan);

}  // namespace judge::workspace
