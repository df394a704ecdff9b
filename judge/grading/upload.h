// One top-level file or folder of a download, and what its name says.
#pragma once

#include <algorithm>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/grading/gradebook.h"

namespace judge::grading {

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

  void name_file(const std::string& own_name) {
    own_names = {own_name};
    topics.push_back(std::filesystem::path(own_name).stem());
  }
};

// For the pieces of a name, which systems join with underscores.
[[nodiscard]] inline bool is_number(std::string_view piece) {
  return !piece.empty() && std::ranges::all_of(piece, base::is_digit);
}
[[nodiscard]] inline std::string rejoined(std::span<const std::string_view> pieces) {
  return fmt::format("{}", fmt::join(pieces, "_"));
}

}  // namespace judge::grading
