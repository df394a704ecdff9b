// Columns that line up, Hangul included.
#pragma once

#include <string>
#include <vector>

#include "judge/report/console.h"

namespace judge::report {

struct Cell {
  std::string text;
  Tone tone = Tone::kPlain;
};

struct Column {
  std::string heading;  // If all are empty, there is no heading row.
  bool right_aligned = false;
};

// Where a terminal is too narrow, the widest left-aligned columns are cut.
void print_table(Console& console, const std::vector<Column>& columns,
                 const std::vector<std::vector<Cell>>& rows);

}  // namespace judge::report
