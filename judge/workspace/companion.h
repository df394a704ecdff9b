// Turns a message of the Competitive Companion browser extension into a problem folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/workspace/solutions.h"

namespace judge::workspace {

struct Received {
  std::filesystem::path folder;
  bool is_new = false;  // Otherwise the problem was there already, and was left alone.
  std::size_t cases = 0;
  std::vector<std::string> notes;
};

// The problems of a contest go into one folder, as 1878/a, whenever they arrive. Throws UserError
// for a message that is no problem.
[[nodiscard]] Received receive_problem(const std::filesystem::path& root, std::string text,
                                       const std::optional<Template>& source = {});

// Lower-case letters of any script, digits and single hyphens: "A. Two Sums!" is "a-two-sums".
[[nodiscard]] std::string folder_name_for(std::string_view title);

}  // namespace judge::workspace
