#include "judge/report/csv.h"

#include <algorithm>
#include <array>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/batch/scoreboard.h"
#include "judge/report/grade_words.h"

namespace judge::report {
namespace {

std::string csv_text(std::string_view bytes) {
  constexpr std::array kFormulaStarts{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  // Tabs and line breaks, which can start a formula too, are spelled out.
  const std::string line = base::printable_line(bytes);
  const bool is_formula = std::ranges::any_of(
      kFormulaStarts, [&](const char* start) { return base::trim(line).starts_with(start); });
  return (is_formula ? "\"'" : "\"") + base::replace_all(line, "\"", "\"\"") + "\"";
}

}  // namespace

std::string gradebook_csv(const batch::Gradebook& book) {
  const batch::Scoreboard board = batch::scoreboard_of(book);
  // Without the BOM, Excel reads the file in the system's code page and garbles Hangul.
  std::string csv = "\xEF\xBB\xBF" + csv_text("author");
  for (const std::string& problem : board.problems) csv += "," + csv_text(problem);
  csv += "," + csv_text("total") + "\r\n";
  for (const batch::Scoreboard::Row& row : board.rows) {
    csv += csv_text(row.author);
    for (const std::string& problem : board.problems) {
      const batch::Entry* entry = row.find(problem);
      csv += "," + (entry != nullptr ? score_text(entry->run) : "");
    }
    // A total that counted unjudged work as 0 would be copied as the author's grade.
    csv += "," + (row.is_final ? base::format_points(row.total) : "") + "\r\n";
  }
  return csv;
}

}  // namespace judge::report
