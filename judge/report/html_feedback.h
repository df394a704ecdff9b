// The page that goes back to one author, with that author's work alone.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/gradebook.h"
#include "judge/grading/scoreboard.h"

namespace judge::report {

// A file name for each row's page, different even where letter case is not.
[[nodiscard]] std::vector<std::string> feedback_names(const grading::Scoreboard& board);

[[nodiscard]] std::string feedback_html(const grading::Scoreboard::Row& row, bool revealed);

}  // namespace judge::report
