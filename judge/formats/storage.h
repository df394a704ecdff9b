// Temporary folders for a problem's unpacked or rewritten files.
#pragma once

#include <filesystem>

#include "judge/problem/problem.h"

namespace judge::formats {

// A new empty folder that lasts as long as the problem and its copies. It is removed even if the
// judge is interrupted or killed.
[[nodiscard]] std::filesystem::path make_storage(problem::Problem& problem);

}  // namespace judge::formats
