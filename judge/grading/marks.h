// Puts each author's total in the right student's row of the class list.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/gradebook.h"
#include "judge/grading/roster.h"

namespace judge::grading {

struct Marks {
  struct Unplaced {
    std::string author;
    std::string reason;
  };

  Sheet sheet;  // A student who gets no mark keeps what the roster had.
  std::size_t header = 0;
  std::string summary;              // Where the marks go, and what they are out of.
  std::vector<std::string> absent;  // The students for whom there is no work.
  std::vector<Unplaced> unplaced;   // The authors whose total went to no one.
  // Groups handed in, and the roster does not say who is in them, so the absent may have a share.
  bool lacks_members = false;
};

// An `outline` is only matched to the roster. The book must have been arranged.
[[nodiscard]] Marks place_marks(const Roster& roster, const Gradebook& book,
                                bool is_outline = false);

}  // namespace judge::grading
