// Reads who handed in what from the names that a school's system gives to a class's download.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/upload.h"

namespace judge::grading {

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
