// A gradebook as a grid: an author a row, a problem a column.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/batch/gradebook.h"

namespace judge::batch {

struct Scoreboard {
  struct Row {
    std::string author;
    // The entry that counts, by problem. They point into the gradebook.
    std::map<std::string, const Entry*> best;
    double total = 0;
    bool is_final = true;  // False while any of the author's files is unjudged.

    [[nodiscard]] const Entry* find(const std::string& problem) const;
  };

  std::vector<std::string> problems;
  std::vector<Row> rows;
};

// The gradebook must have been arranged.
[[nodiscard]] Scoreboard scoreboard_of(const Gradebook& book);

}  // namespace judge::batch
