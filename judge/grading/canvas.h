// Reads the names in Canvas's "Download Submissions".
#pragma once

#include <string>
#include <vector>

#include "judge/grading/upload.h"

namespace judge::grading {

// None if Canvas did not name most of these entries.
[[nodiscard]] std::vector<Upload> canvas_uploads(const std::vector<std::string>& entries);

}  // namespace judge::grading
