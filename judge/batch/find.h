// Walks folders for submissions, and tells the problem and the author of each.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/batch/gradebook.h"
#include "judge/formats/open.h"

namespace judge::batch {

struct Search {
  std::vector<std::filesystem::path> paths;  // Folders and files.
  std::vector<formats::Listed> problems;
  bool outright = false;  // There is one problem, and every source is for it, whatever its name.
  std::vector<std::filesystem::path> include_folders;
};

struct Submission {
  std::filesystem::path path;
  std::string name;         // The part under the path that was searched: the same on every machine.
  std::size_t problem = 0;  // An index into Search::problems.
  std::string author;
  // All that it may include or link to: the author's folder, or else just the file itself.
  std::filesystem::path own_files;
};

struct Found {
  std::vector<Submission> submissions;  // By problem id, author and name.
  std::vector<Ignored> ignored;
  std::vector<std::string> warnings;
};

// Throws UserError if a path does not exist, or an include folder would expose authors' files.
[[nodiscard]] Found find_submissions(const Search& search);

}  // namespace judge::batch
