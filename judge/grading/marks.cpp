#include "judge/grading/marks.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/grading/names.h"
#include "judge/grading/scoreboard.h"
#include "judge/grading/student_index.h"

namespace judge::grading {
namespace {

// A name that someone typed: "hw3_20231234_홍길동" is 홍길동, with that number.
Person person_named(std::string author, const std::vector<std::string>& problems) {
  author = folded(author.substr(author.rfind('/') + 1));
  Person person{.ids = {author}};
  for (const std::string& problem : problems) {
    const std::string id = folded(problem);
    const auto is_gap = [&](std::size_t at) {
      return std::string_view("_- ").find(author[at]) < 3;
    };
    if (author.size() <= id.size()) continue;
    if (author.starts_with(id) && is_gap(id.size())) {
      author.erase(0, id.size() + 1);
    } else if (author.ends_with(id) && is_gap(author.size() - id.size() - 1)) {
      author.resize(author.size() - id.size() - 1);
    }
  }
  person.ids.push_back(author);
  std::vector<std::string> words = words_of(author);
  const std::string number = student_number(author);
  if (std::erase(words, number) > 0) person.ids.push_back(number);
  person.name = base::join(words, " ");
  return person;
}

class MarkPlacer {
 public:
  MarkPlacer(const Roster& roster, const Gradebook& book)
      : roster_(roster),
        index_(roster),
        board_(scoreboard_of(book)),
        work_(roster.students.size()) {
    for (const Scoreboard::Row& row : board_.rows) match(row);
  }

  Marks place(bool is_outline) {
    marks_.sheet = roster_.sheet;
    marks_.header = roster_.header;
    std::size_t placed = 0;
    for (std::size_t at = 0; at < work_.size(); ++at) {
      const Roster::Student& student = roster_.students[at];
      if (work_[at].empty() && !doubted_.contains(at)) marks_.absent.push_back(student.label);
      if (work_[at].empty()) continue;
      std::string& cell = marks_.sheet.rows[student.row][roster_.mark_column];
      const std::string obstacle = obstacle_to(at, cell, is_outline);
      double total = 0;
      for (const Scoreboard::Row* row : work_[at]) {
        total += row->total;
        if (!obstacle.empty()) marks_.unplaced.push_back({row->author, obstacle});
      }
      if (!obstacle.empty()) continue;
      ++placed;
      if (!is_outline) cell = mark_text(total);
    }
    const std::optional<double> most =
        roster_.points || is_outline ? roster_.points : board_.full_marks;
    marks_.summary = fmt::format(
        "{} of {} {} a mark for {} in the column '{}'{}", placed,
        base::plural(work_.size(), "student"), is_outline ? "would get" : "got",
        base::join(board_.problems, " + "), roster_.sheet.rows[roster_.header][roster_.mark_column],
        most ? ", out of " + base::format_points(*most) : "");
    if (marks_.lacks_members) {
      marks_.summary += "; on import, Canvas gives a group's mark to its other members";
    }
    return std::move(marks_);
  }

 private:
  void match(const Scoreboard::Row& row) {
    std::vector<Person> people = row.entries.front().hand_in.people;
    if (people.empty()) people = {person_named(row.author, board_.problems)};
    for (const Person& person : people) {
      const auto [found, is_group] = index_.match(person);
      if (found.size() == 1 && !is_group && index_.hands_in_for_others(*found.begin(), person)) {
        marks_.lacks_members = true;
      }
      if (found.size() == 1 || is_group) {
        for (const std::size_t at : found) work_[at].push_back(&row);
        continue;
      }
      std::vector<std::string> labels;
      for (const std::size_t at : found) {
        doubted_.insert(at);
        if (labels.size() < 5) labels.push_back(roster_.students[at].label);
      }
      marks_.unplaced.push_back({people.size() > 1 ? person.name : row.author,
                                 found.empty() ? "matches no one on the roster"
                                               : "could be " + base::join(labels, " or ")});
    }
  }

  [[nodiscard]] std::string obstacle_to(std::size_t student, const std::string& cell,
                                        bool is_outline) const {
    const std::string& label = roster_.students[student].label;
    if (doubted_.contains(student)) return fmt::format("other work could be by {} too", label);
    std::set<std::string> problems;
    for (const Scoreboard::Row* row : work_[student]) {
      for (const auto& best : row->best) {
        if (problems.insert(best.first).second) continue;
        return fmt::format("more than one hand-in matches {}; leave only one", label);
      }
      const bool is_unusable = std::ranges::any_of(
          row->entries, [](const Entry& each) { return each.hand_in.unusable; });
      if (is_outline ? is_unusable : !row->is_final) return "some of the work cannot be judged";
    }
    if (base::trim(cell) == "EX") return "is excused from this assignment";
    if (!is_outline && roster_.points && !board_.full_marks) {
      return "a problem has no highest score to scale by";
    }
    return "";
  }

  // Where cells are separated by semicolons, it is because numbers have commas.
  [[nodiscard]] std::string mark_text(double total) const {
    if (roster_.points) total *= *roster_.points / board_.full_marks.value();
    return base::replace_all(base::format_points(total), ".",
                             roster_.sheet.separator == ';' ? "," : ".");
  }

  const Roster& roster_;
  const StudentIndex index_;
  const Scoreboard board_;
  std::vector<std::vector<const Scoreboard::Row*>> work_;  // By student.
  Students doubted_;                                       // Some work may be theirs.
  Marks marks_;
};

}  // namespace

Marks place_marks(const Roster& roster, const Gradebook& book, bool is_outline) {
  return MarkPlacer(roster, book).place(is_outline);
}

}  // namespace judge::grading
