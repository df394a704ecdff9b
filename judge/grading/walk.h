// Walks folders, downloads and archives, and notes every source and what was passed over.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/authors.h"
#include "judge/grading/find.h"
#include "judge/grading/names.h"

namespace judge::grading {

struct Sighting {
  Submission submission;
  std::optional<Candidate> candidate;  // Set if no download said whose it is.
  std::string author_id;
  std::size_t age = 0;        // How many later attempts its author made.
  bool was_uploaded = false;  // As it is, and not inside an archive.
};

struct PassedOver {
  std::filesystem::path path;  // Where it can be read.
  Ignored ignored;
};

struct Walk {
  std::vector<Sighting> sightings;
  // Each top-level entry of a download. A problem that it does not name is past the last index.
  std::vector<Sighting> uploads;
  std::vector<PassedOver> passed_over;
  std::vector<std::string> warnings;
  std::shared_ptr<base::TempFolder> copies;
};

[[nodiscard]] Walk walk_paths(const SubmissionSearch& search, const ProblemNames& names);

}  // namespace judge::grading
