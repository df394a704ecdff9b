// Tells whose each file is where no system named it. Only paths are read, never what a file says.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "judge/grading/names.h"

namespace judge::grading {

// A source, or an archive of them, that belongs to one problem.
struct Candidate {
  std::filesystem::path root;  // The folder that was searched.
  std::filesystem::path file;  // From there.
  std::size_t problem = 0;
  std::set<std::size_t> mentions;  // Which of the names in `file` speak of the problem.
};

struct Author {
  std::string name;
  std::filesystem::path own_files;  // A folder, or else just the file itself.
};

// One for each candidate. Two people's work on a problem never gets one name.
[[nodiscard]] std::vector<Author> find_authors(const std::vector<Candidate>& candidates,
                                               const ProblemNames& problems);

// With its links resolved. Empty if it does not exist, which equals no real path.
[[nodiscard]] std::filesystem::path real_path(const std::filesystem::path& path);

}  // namespace judge::grading
