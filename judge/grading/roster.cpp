#include "judge/grading/roster.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/grading/cells.h"
#include "judge/grading/names.h"

namespace judge::grading {
namespace {

using Columns = std::vector<std::size_t>;

// Moodle translates its headings, but a worksheet starts each row with "Participant N", and has the
// same maximum in every row, just after the grade.
std::optional<std::size_t> moodle_maximum(const std::vector<SheetRow>& rows) {
  if (rows.size() < 2 || rows[0].size() < 7) return std::nullopt;
  const auto in_every_row = [&](const auto& holds) {
    return std::all_of(rows.begin() + 1, rows.end(), holds);
  };
  const std::string word = split_identifier(rows[1][0]).first;
  if (word.size() < 4 || !in_every_row([&](const SheetRow& row) {
        return split_identifier(row[0]).first == word && base::trim(row[0]).size() > word.size();
      })) {
    return std::nullopt;
  }
  for (std::size_t column = rows[0].size() - 1; column > 2; --column) {
    const std::string& cell = rows[1][column];
    if ((cell.ends_with(".00") || cell.ends_with(",00")) && points_in(cell) &&
        in_every_row([&](const SheetRow& row) { return row[column] == cell; })) {
      return column;
    }
  }
  return std::nullopt;
}

class RosterReader {
 public:
  RosterReader(const RosterChoice& choice, const std::vector<std::string>& problems)
      : choice_(choice), problems_(problems) {}

  Roster read() {
    find_header();
    if (column("id") && column("section") && (points_row() || !canvas_assignments().empty())) {
      read_canvas();
    } else if (column("identifier") && column("maximum grade") && column("grade")) {
      read_moodle(*column("identifier"), *column("grade"), *column("maximum grade"));
    } else if (column("grade can be changed")) {
      refuse("this assignment is graded on a scale; set it to points, and export it again");
    } else if (const std::optional<std::size_t> maximum = moodle_maximum(rows())) {
      roster_.header = 0;
      read_moodle(0, *maximum - 1, *maximum);
    } else {
      read_own_sheet();
    }
    if (roster_.students.empty()) refuse("no student is listed under the headings");
    return std::move(roster_);
  }

 private:
  [[noreturn]] void refuse(const std::string& message) const {
    throw base::UserError(message, {choice_.file});
  }

  std::vector<SheetRow>& rows() { return roster_.sheet.rows; }
  SheetRow& header() { return rows()[roster_.header]; }

  std::optional<std::size_t> column(std::string_view heading) {
    const auto found = std::ranges::find(header(), heading, plain_cell);
    if (found == header().end()) return std::nullopt;
    return static_cast<std::size_t>(found - header().begin());
  }

  // The separator and the row that give the most headings of names and ids.
  void find_header() {
    constexpr std::size_t kLongestTitle = 50;
    std::ptrdiff_t most = 0;
    for (const Sheet& sheet : readings_of(choice_.file, choice_.encoding)) {
      for (std::size_t row = 0; row < std::min(sheet.rows.size(), kLongestTitle); ++row) {
        std::ptrdiff_t known = std::ssize(sheet.rows[row]) -
                               std::ranges::count(sheet.rows[row], Heading::kOther, kind_of);
        if (row == 0 && moodle_maximum(sheet.rows)) ++known;
        if (known <= most) continue;
        most = known;
        roster_ = {.sheet = sheet, .header = row};
      }
    }
    if (most > 0) return;
    refuse(
        "no row has a heading such as 'Name', 'Student ID', 'Email' or '학번'; add one above the "
        "list");
  }

  // `own_id` is the column of the system's numbers, which mean nothing outside it.
  void list_students(const std::string& system = "", std::optional<std::size_t> own_id = {}) {
    std::vector<Heading> kinds;
    for (const std::string& heading : header()) kinds.push_back(kind_of(heading));
    if (system == "moodle" && std::ranges::count(kinds, Heading::kName) == 0) {
      kinds[*own_id + 1 < kinds.size() ? *own_id + 1 : 0] = Heading::kName;
    }
    // Beside a family name, "name" is the given one.
    if (std::ranges::count(kinds, Heading::kPartOfName) == 1) {
      const auto name = std::ranges::find(kinds, Heading::kName);
      if (name != kinds.end()) *name = Heading::kPartOfName;
    }
    for (std::size_t at = roster_.header + 1; at < rows().size(); ++at) {
      SheetRow& row = rows()[at];
      if (own_id) row[*own_id] = as_typed(row[*own_id]);
      if (row == header() || (own_id && split_identifier(row[*own_id]).second.empty())) continue;
      Roster::Student student{.row = at};
      if (own_id) student.system_id = system + ":" + split_identifier(row[*own_id]).second;
      std::vector<std::string> parts;
      for (std::size_t index = 0; index < row.size(); ++index) {
        const std::string cell(base::trim(row[index]));
        if (kinds[index] == Heading::kOther || index == own_id || words_of(cell).empty()) continue;
        if (kinds[index] == Heading::kId) student.ids.push_back(as_typed(cell));
        if (kinds[index] == Heading::kName) student.names.push_back(cell);
        if (kinds[index] == Heading::kGroup && student.group.empty()) student.group = cell;
        if (kinds[index] == Heading::kPartOfName) parts.push_back(cell);
      }
      if (!parts.empty()) student.names.push_back(base::join(parts, " "));
      if (student.names.empty() && student.ids.empty() && !own_id) continue;
      const std::string id = !student.ids.empty() ? student.ids[0] : own_id ? row[*own_id] : "";
      student.label = student.names.empty() ? id
                      : id.empty()          ? student.names[0]
                                            : fmt::format("{} ({})", student.names[0], id);
      // When grading is anonymous, the download calls everyone by this word.
      if (system == "moodle") student.names.push_back(split_identifier(row[*own_id]).first);
      roster_.students.push_back(std::move(student));
    }
  }

  // Canvas and Blackboard end an assignment's heading with numbers, which are not a problem's.
  std::string title_of(std::size_t index) {
    const std::string& heading = header()[index];
    return heading.substr(0, std::min(heading.rfind(" ("), heading.find(" [")));
  }

  Columns wanted_among(Columns columns) {
    const auto keep = [&](const auto& is_wanted) {
      Columns kept;
      std::ranges::copy_if(columns, std::back_inserter(kept), is_wanted);
      return kept;
    };
    if (choice_.column.empty()) {
      const ProblemNames names(problems_);
      return keep([&](std::size_t index) {
        return problems_.size() == 1 && names.match(std::array{title_of(index)}).certain;
      });
    }
    const std::string wanted = plain_cell(choice_.column);
    return keep([&](std::size_t index) {
      return plain_cell(header()[index]) == wanted || plain_cell(title_of(index)) == wanted;
    });
  }

  [[noreturn]] void refuse_columns(const Columns& columns) {
    std::vector<std::string> headings;
    for (const std::size_t index : columns) headings.push_back("'" + header()[index] + "'");
    refuse(headings.empty()
               ? "this gradebook has no assignment; publish it, and export again"
               : "say where the marks go, with --column and one of " + base::join(headings, ", "));
  }

  void set_points(const std::string& cell) {
    roster_.points = choice_.points ? choice_.points : points_in(cell);
    if (!roster_.points)
      refuse("this gives the assignment no points; say what it is worth with --points");
  }

  // Both systems want their headings first, and commas.
  void drop_title() {
    rows().erase(rows().begin(), rows().begin() + static_cast<std::ptrdiff_t>(roster_.header));
    roster_.header = 0;
    for (std::string& heading : header()) heading = std::string(base::trim(heading));
    roster_.sheet.separator = ',';
  }

  const SheetRow* points_row() {
    const auto found = std::ranges::find_if(rows(), [](const SheetRow& row) {
      return std::ranges::count(row, "points possible", plain_cell) > 0;
    });
    return found == rows().end() ? nullptr : &*found;
  }

  // Those headed "Homework 3 (12345)".
  Columns canvas_assignments() {
    Columns assignments;
    for (std::size_t index = 0; index < header().size(); ++index) {
      const std::string_view heading = base::trim(header()[index]);
      if (!heading.ends_with(')')) continue;
      const auto [start, id] = split_identifier(heading.substr(0, heading.size() - 1));
      if (start.ends_with(" (") && !id.empty()) assignments.push_back(index);
    }
    return assignments;
  }

  // Other assignments are left out, or importing would undo what was graded since the export.
  void read_canvas() {
    const Columns assignments = canvas_assignments();
    Columns wanted = wanted_among(assignments);
    if (assignments.size() == 1 && choice_.column.empty()) wanted = assignments;
    if (wanted.size() != 1) refuse_columns(assignments);
    const SheetRow* points = points_row();
    set_points(points != nullptr ? (*points)[wanted[0]] : "");

    drop_title();
    list_students("canvas", column("id"));

    Columns kept;
    for (const char* heading : {"Student", "LastName", "FirstName", "ID", "SIS User ID",
                                "SIS Login ID", "Integration ID", "Root Account", "Section"}) {
      if (const std::optional<std::size_t> index = column(folded(heading))) {
        kept.push_back(*index);
        header()[*index] = heading;
      }
    }
    roster_.mark_column = kept.size();
    kept.push_back(wanted[0]);
    for (SheetRow& row : rows()) {
      SheetRow narrow;
      for (const std::size_t index : kept) narrow.push_back(std::move(row[index]));
      row = std::move(narrow);
    }
  }

  void read_moodle(std::size_t identifier, std::size_t grade, std::size_t maximum) {
    drop_title();
    roster_.mark_column = grade;
    list_students("moodle", identifier);
    if (!roster_.students.empty()) set_points(rows()[roster_.students[0].row][maximum]);
  }

  void read_own_sheet() {
    list_students();
    roster_.points = choice_.points;
    Columns free;
    for (std::size_t index = 0; index < header().size(); ++index) {
      if (kind_of(header()[index]) == Heading::kOther) free.push_back(index);
    }
    const Columns wanted = wanted_among(free);
    if (wanted.size() > 1) refuse_columns(wanted);
    if (wanted.empty()) {
      roster_.mark_column = header().size();
      for (SheetRow& row : rows()) row.emplace_back();
      header().back() = !choice_.column.empty() ? choice_.column
                        : problems_.size() == 1 ? problems_[0]
                                                : "total";
      return;
    }
    roster_.mark_column = wanted[0];
    // Moodle's gradebook export, which does not say what its columns are out of.
    if (header()[wanted[0]].ends_with("(Real)")) return set_points("");
    const bool is_filled = std::ranges::any_of(roster_.students, [&](const auto& student) {
      return !base::trim(rows()[student.row][wanted[0]]).empty();
    });
    if (is_filled && choice_.column.empty() &&
        !ProblemNames(problems_).is_bare_mention(title_of(wanted[0]))) {
      refuse("the column '" + header()[wanted[0]] +
             "' is filled already; say where the marks go with --column, which may name a new one");
    }
  }

  const RosterChoice& choice_;
  const std::vector<std::string>& problems_;
  Roster roster_;
};

}  // namespace

Roster read_roster(const RosterChoice& choice, const std::vector<std::string>& problems) {
  return RosterReader(choice, problems).read();
}

}  // namespace judge::grading
