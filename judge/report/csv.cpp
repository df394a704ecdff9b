#include "judge/report/csv.h"

#include <algorithm>
#include <array>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/grading/scoreboard.h"
#include "judge/report/grade_words.h"

namespace judge::report {
namespace {

// Without it, Excel reads the file in the system's code page and garbles Hangul.
constexpr const char* kCsvStart = "\xEF\xBB\xBF";

bool is_formula(std::string_view text) {
  constexpr std::array kFormulaStarts{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  return std::ranges::any_of(
      kFormulaStarts, [&](const char* start) { return base::trim(text).starts_with(start); });
}

std::string csv_quoted(std::string_view text) {
  return "\"" + base::replace_all(text, "\"", "\"\"") + "\"";
}

std::string csv_text(std::string_view bytes) {
  // Tabs and line breaks, which can start a formula too, are spelled out.
  const std::string line = base::printable_line(bytes);
  return csv_quoted(is_formula(line) ? "'" + line : line);
}

// Quoted only if it must be: Canvas cannot read a quote just after the BOM.
std::string roster_cell(std::string cell, bool is_imported_text) {
  const bool is_number = base::trim(cell).find_first_not_of("+-0123456789.,") == std::string::npos;
  if (is_formula(cell) && !is_number && !is_imported_text) cell.insert(0, "'");
  return cell.find_first_of(",;|\t\"\r\n") == std::string::npos ? cell : csv_quoted(cell);
}

}  // namespace

std::string gradebook_csv(const grading::Gradebook& book) {
  const grading::Scoreboard board = grading::scoreboard_of(book);
  const bool any_late = std::ranges::any_of(board.rows, &grading::Scoreboard::Row::late);
  std::string csv = kCsvStart + csv_text("author");
  for (const std::string& problem : board.problems) csv += "," + csv_text(problem);
  csv += "," + csv_text("total") + (any_late ? "," + csv_text("late") : "") + "\r\n";
  for (const grading::Scoreboard::Row& row : board.rows) {
    csv += csv_text(row.author);
    for (const std::string& problem : board.problems) {
      const grading::Entry* entry = row.find(problem);
      csv += "," + (entry != nullptr ? score_text(entry->run) : "");
    }
    // A total that counted unjudged work as 0 would be copied as the author's grade.
    csv += "," + (row.is_final ? base::format_points(row.total) : "");
    csv += !any_late ? "\r\n" : row.late ? ",late\r\n" : ",\r\n";
  }
  return csv;
}

std::string marks_csv(const grading::Marks& marks) {
  const grading::SheetRow& header = marks.sheet.rows.at(marks.header);
  std::string csv = kCsvStart;
  for (const grading::SheetRow& row : marks.sheet.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (column > 0) csv += marks.sheet.separator;
      // Moodle stores this column, which is the teacher's own, as it comes back.
      csv += roster_cell(row[column], header[column] == "Feedback comments");
    }
    csv += "\r\n";
  }
  return csv;
}

}  // namespace judge::report
