// A table as a spreadsheet saves it in text.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace judge::grading {

using SheetRow = std::vector<std::string>;

struct Sheet {
  char separator = ',';
  std::vector<SheetRow> rows;  // None is empty, and all have the same length.
};

// The file as each separator that it has would split it. Throws UserError if it is not text in
// UTF-8, UTF-16 or `encoding`.
[[nodiscard]] std::vector<Sheet> readings_of(const std::filesystem::path& file,
                                             const std::string& encoding);

}  // namespace judge::grading
