// Cuts the part worth showing out of a text of any size.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/base/bytes.h"

namespace judge::base {

// A few short lines of a longer text. A line that was cut has "..." at that end.
struct Excerpt {
  std::vector<std::string> lines;
  std::uint64_t first_line = 1;
  bool more_follows = false;
  std::uint64_t marked_line = 0;  // The line of the first difference, or 0.
  std::size_t marked_offset = 0;  // Where that difference starts in the line as it is kept here.
};

[[nodiscard]] Excerpt excerpt_of_start(const Bytes& text, std::size_t lines = 10);
[[nodiscard]] Excerpt excerpt_of_end(const Bytes& text, std::size_t lines = 12);
// A few lines on either side of `offset`, which is marked.
[[nodiscard]] Excerpt excerpt_around(const Bytes& text, std::uint64_t offset);

}  // namespace judge::base
