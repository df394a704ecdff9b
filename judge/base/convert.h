// Turns text in a named encoding into UTF-8.
#pragma once

#include <string>

namespace judge::base {

struct Converted {
  std::string text;  // As far as it got.
  bool complete = false;
};

// Throws UserError if there is no such encoding.
[[nodiscard]] Converted to_utf8(std::string bytes, const std::string& encoding);

// The bytes themselves if they are UTF-8 already, or are not in `encoding`, or that is empty.
[[nodiscard]] Converted as_utf8(std::string bytes, const std::string& encoding);

}  // namespace judge::base
