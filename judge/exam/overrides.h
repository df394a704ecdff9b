// Applies the command line's choices to a problem.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem/problem.h"

namespace judge::exam {

struct Overrides {
  std::optional<base::Duration> time_limit;  // Final: no allowance is added.
  std::optional<std::uint64_t> memory_bytes;
  std::string checker;  // A built-in's name, or a program's path.
  std::optional<problem::Protocol> checker_protocol;
  std::optional<double> tolerance;
  std::string reads;
  std::string writes;
  std::vector<std::filesystem::path> include_folders;
};

// Throws UserError if they do not suit the problem.
[[nodiscard]] problem::Problem with_overrides(problem::Problem problem, const Overrides& overrides);

}  // namespace judge::exam
