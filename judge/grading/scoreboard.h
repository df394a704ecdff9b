// A gradebook as a grid: an author a row, a problem a column.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/grading/gradebook.h"

namespace judge::grading {

struct Scoreboard {
  struct Row {
    std::string author;
    // The entry that counts, by problem. They point into the gradebook.
    std::map<std::string, const Entry*> best;
    double total = 0;
    bool is_final = true;  // False while any of the author's files is unjudged.

    bool late = false;
    std::span<const Entry> entries;  // All of the author's.

    [[nodiscard]] const Entry* find(const std::string& problem) const;
  };

  std::vector<std::string> problems;
  std::vector<Row> rows;
  std::optional<double> full_marks;  // The best total there is, if every problem has a maximum.
};

// The gradebook must have been arranged.
[[nodiscard]] Scoreboard scoreboard_of(const Gradebook& book);

}  // namespace judge::grading
