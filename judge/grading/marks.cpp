#include "judge/grading/marks.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/grading/names.h"
#include "judge/grading/scoreboard.h"

namespace judge::grading {
namespace {

using Students = std::set<std::size_t>;  // Indexes into the roster's.

// A spreadsheet drops the leading zeros of a number.
std::string id_key(std::string_view id) {
  std::string key(base::trim(folded(id)));
  if (std::ranges::all_of(key, base::is_digit)) key.erase(0, key.find_first_not_of('0'));
  return key;
}

std::string name_key(std::string_view name) { return base::join(words_of(name), ""); }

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

class StudentIndex {
 public:
  explicit StudentIndex(const Roster& roster) : students_(roster.students) {
    for (std::size_t at = 0; at < students_.size(); ++at) {
      const Roster::Student& student = students_[at];
      by_system_id_[student.system_id].insert(at);
      by_group_[name_key(student.group)].insert(at);
      by_exact_group_[std::string(base::trim(folded(student.group)))].insert(at);
      for (const std::string& id : student.ids) {
        by_id_[id_key(id)].insert(at);
        by_id_[id_key(id.substr(0, id.find('@')))].insert(at);
        by_id_[student_number(id)].insert(at);
        if (id.find('@') != std::string::npos)
          by_mailbox_[id_key(id.substr(0, id.find('@')))].insert(at);
      }
      // The family name may come first or last.
      for (const std::string& name : student.names) {
        std::vector<std::string> words = words_of(name.substr(0, 200));
        for (std::size_t turn = 0; turn < words.size(); ++turn) {
          by_name_[base::join(words, "")].insert(at);
          by_word_[words[0]].insert(at);
          std::rotate(words.begin(), words.begin() + 1, words.end());
        }
      }
    }
  }

  // Moodle names a group's folder after the group, without some of its signs.
  [[nodiscard]] Students members_of(const Person& group) const {
    const Students& exact = look_up(by_exact_group_, folded(group.name));
    if (!exact.empty()) return exact;
    const Students& alike = look_up(by_group_, name_key(group.name));
    const bool is_one_group = std::ranges::all_of(alike, [&](std::size_t at) {
      return students_[at].group == students_[*alike.begin()].group;
    });
    return is_one_group ? alike : Students();
  }

  // All whom the person could be.
  [[nodiscard]] Students find(const Person& person) const {
    const std::string system =
        students_[0].system_id.substr(0, students_[0].system_id.find(':') + 1);
    if (!system.empty() && !person.ids.empty() && person.ids[0].starts_with(system)) {
      Students found = look_up(by_system_id_, person.ids[0]);
      // Moodle numbers groups apart from students, so a number alone could be a group's.
      if (system == "moodle:")
        std::erase_if(found, [&](std::size_t at) { return !is_called(at, person); });
      return found;
    }
    Students found;
    bool has_number = false;
    for (const std::string& id : person.ids) {
      if (id.find(':') != std::string::npos) continue;
      const Students& holders = look_up(by_id_, id_key(id));
      found.insert(holders.begin(), holders.end());
      has_number = has_number || !student_number(id).empty();
    }
    Students named = look_up(by_name_, name_key(person.name));
    if (named.empty() && has_number && !found.empty()) named = named_within(person.name);
    // "Lee" may be any Lee, and not only the one whose address is lee@.
    const std::string word = name_key(person.name);
    if (!has_number && !found.empty() && found == look_up(by_mailbox_, word)) {
      const Students& bearers = look_up(by_word_, word);
      found.insert(bearers.begin(), bearers.end());
    }
    if (found.empty() && has_number) {
      // A namesake with another number is someone else.
      std::erase_if(named, [&](std::size_t at) {
        return std::ranges::any_of(
            students_[at].ids, [](const std::string& id) { return !student_number(id).empty(); });
      });
    }
    // One student's number with another's name is a slip.
    const bool agree = has_number && std::ranges::any_of(
                                         found, [&](std::size_t at) { return named.contains(at); });
    if (!agree) found.merge(named);
    return found;
  }

 private:
  using Index = std::map<std::string, Students>;

  static const Students& look_up(const Index& index, const std::string& key) {
    static const Students kNone;
    const auto found = index.find(key);
    return key.empty() || found == index.end() ? kNone : found->second;
  }

  // Those whose whole name stands among other words, as in "Di Fox final".
  [[nodiscard]] Students named_within(const std::string& text) const {
    const std::vector<std::string> words = words_of(text.substr(0, 200));
    Students named;
    for (std::size_t first = 0; first < words.size(); ++first) {
      std::string run;
      for (std::size_t last = first; last < words.size(); ++last) {
        const Students& bearers = look_up(by_name_, run += words[last]);
        named.insert(bearers.begin(), bearers.end());
      }
    }
    return named;
  }

  [[nodiscard]] bool is_called(std::size_t student, const Person& person) const {
    const std::string whole = name_key(person.name);
    return std::ranges::any_of(students_[student].names, [&](const std::string& name) {
      return std::ranges::all_of(words_of(name), [&](const std::string& word) {
        return whole.find(word) != std::string::npos;
      });
    });
  }

  const std::vector<Roster::Student>& students_;
  Index by_system_id_, by_id_, by_mailbox_, by_name_, by_word_, by_group_, by_exact_group_;
};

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
    return std::move(marks_);
  }

 private:
  void match(const Scoreboard::Row& row) {
    std::vector<Person> people = row.entries.front().hand_in.people;
    if (people.empty()) people = {person_named(row.author, board_.problems)};
    for (const Person& person : people) {
      const Students members = index_.members_of(person);
      const Students found = members.empty() ? index_.find(person) : members;
      if (found.size() == 1 || !members.empty()) {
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
