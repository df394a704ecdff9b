#include "judge/report/html_feedback.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/grading/names.h"
#include "judge/report/grade_markup.h"
#include "judge/report/html.h"
#include "judge/report/html_submission.h"

namespace judge::report {

std::vector<std::string> feedback_names(const grading::Scoreboard& board) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const grading::Scoreboard::Row& row : board.rows) {
    const std::string& wanted = row.entries.front().hand_in.feedback_name;
    std::string stem = base::printable_line(wanted.empty() ? row.author : wanted);
    stem.resize(base::character_start(stem, 200));
    std::ranges::replace_if(
        stem,
        [](char c) { return std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos; },
        '_');
    if (stem.empty() || stem[0] == '.' || stem[0] == '-') stem.insert(0, "_");
    std::string name = stem;
    for (int use = 2; !taken.insert(grading::folded(name)).second; ++use) {
      name = fmt::format("{} ({})", stem, use);
    }
    names.push_back(name + ".html");
  }
  return names;
}

std::string feedback_html(const grading::Scoreboard::Row& row, bool revealed) {
  std::string html =
      page_start("Feedback") +
      fmt::format("<h1>Feedback for {}</h1>\n<p class=\"faint\">{}\n", markup_line(row.author),
                  revealed ? "Details are shown for every case that failed."
                           : "Details are shown for sample cases only.");
  // What counts comes first, and is unfolded.
  for (const bool counts : {true, false}) {
    for (const grading::Entry& entry : row.entries) {
      if (entry.counts != counts) continue;
      html += submission_html(entry, counts ? "open" : "");
    }
  }
  return html;
}

}  // namespace judge::report
