// Reads who handed in what from the names that a school's system gives to a class's download.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/gradebook.h"

namespace judge::grading {

// One top-level file or folder of a download.
struct Upload {
  std::string entry;
  std::string author;
  std::string author_id;  // Tells namesakes apart.
  HandIn hand_in;
  std::vector<std::string> topics;  // The parts of its name that may speak of a problem.
  // A file is copied under these names, as its author knew it, and judged under the first.
  std::vector<std::string> own_names;
  std::string attempt;  // An author's files of one attempt can use each other.
  std::size_t age = 0;  // How many later attempts there are.
};

struct Download {
  std::string system;  // "Canvas"
  std::vector<Upload> uploads;
};

// `entries` are the folder's, and `name` is its own. Nothing if no system made them.
// Throws UserError if the system's list of authors cannot be read.
[[nodiscard]] std::optional<Download> recognise_download(const std::filesystem::path& folder,
                                                         const std::string& name,
                                                         const std::vector<std::string>& entries);

}  // namespace judge::grading
