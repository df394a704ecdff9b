#include "judge/grading/student_index.h"

#include <algorithm>

#include "judge/base/text.h"
#include "judge/grading/cells.h"
#include "judge/grading/names.h"

namespace judge::grading {
namespace {

// A spreadsheet drops the leading zeros of a number.
std::string id_key(std::string_view id) {
  std::string key = plain_cell(id);
  if (std::ranges::all_of(key, base::is_digit)) key.erase(0, key.find_first_not_of('0'));
  return key;
}

std::string name_key(std::string_view name) { return base::join(words_of(name), ""); }

const Students& look_up(const std::map<std::string, Students>& index, const std::string& key) {
  static const Students kNone;
  const auto found = index.find(key);
  return key.empty() || found == index.end() ? kNone : found->second;
}

}  // namespace

StudentIndex::StudentIndex(const Roster& roster) : students_(roster.students) {
  for (std::size_t at = 0; at < students_.size(); ++at) {
    const Roster::Student& student = students_[at];
    by_system_id_[student.system_id].insert(at);
    by_group_[name_key(student.group)].insert(at);
    for (const std::string& id : student.ids) {
      by_id_[id_key(id)].insert(at);
      by_id_[student_number(id)].insert(at);
      if (const std::size_t end = id.find('@'); end != std::string::npos) {
        by_mailbox_[id_key(id.substr(0, end))].insert(at);
      }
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

StudentIndex::Found StudentIndex::match(const Person& person) const {
  Students found = find(person);
  Students members = look_up(by_group_, name_key(person.name));
  // Systems drop some signs from a group's name, so several groups may fit it.
  const auto group_of = [&](std::size_t at) { return plain_cell(students_[at].group); };
  const bool has_a_member = found.size() == 1 && members.contains(*found.begin());
  const std::string group = has_a_member ? group_of(*found.begin()) : plain_cell(person.name);
  if (std::ranges::count(members, group, group_of) > 0) {
    std::erase_if(members, [&](std::size_t at) { return group_of(at) != group; });
  }
  const Students& namesakes = look_up(by_name_, name_key(person.name));
  const bool is_group =
      !members.empty() && std::ranges::includes(members, found) &&
      (namesakes.empty() || namesakes == members) &&
      std::ranges::count(members, group_of(*members.begin()), group_of) == std::ssize(members);
  if (is_group || found.size() != 1 || !has_system_id(person)) found.merge(members);
  return {found, is_group};
}

bool StudentIndex::hands_in_for_others(std::size_t student, const Person& person) const {
  return has_system_id(person) && students_[student].group.empty() && !is_called(student, person);
}

bool StudentIndex::has_system_id(const Person& person) const {
  const std::string& sample = students_[0].system_id;
  return !sample.empty() && !person.ids.empty() &&
         person.ids[0].starts_with(sample.substr(0, sample.find(':') + 1));
}

Students StudentIndex::find(const Person& person) const {
  if (has_system_id(person)) {
    Students found = look_up(by_system_id_, person.ids[0]);
    // Moodle numbers groups apart from students, so a number alone could be a group's.
    if (person.ids[0].starts_with("moodle:")) {
      std::erase_if(found, [&](std::size_t at) { return !is_called(at, person); });
    }
    return found;
  }
  Students found;
  bool has_number = false;
  for (const std::string& id : person.ids) {
    if (id.find(':') != std::string::npos) continue;
    for (const Index* index : {&by_id_, &by_mailbox_}) {
      const Students& holders = look_up(*index, id_key(id));
      found.insert(holders.begin(), holders.end());
    }
    has_number = has_number || !student_number(id).empty();
  }
  const std::string word = name_key(person.name);
  Students named = look_up(by_name_, word);
  if (named.empty() && has_number && !found.empty()) named = named_within(person.name);
  // "Lee" may be any Lee, and not only the one whose address is lee@.
  if (!has_number && !found.empty() && found == look_up(by_mailbox_, word)) {
    const Students& bearers = look_up(by_word_, word);
    found.insert(bearers.begin(), bearers.end());
  }
  if (found.empty() && has_number) {
    // A namesake with another number is someone else.
    std::erase_if(named, [&](std::size_t at) {
      return std::ranges::any_of(students_[at].ids,
                                 [](const std::string& id) { return !student_number(id).empty(); });
    });
  }
  // One student's number with another's name is a slip.
  const bool agree =
      has_number && std::ranges::any_of(found, [&](std::size_t at) { return named.contains(at); });
  if (!agree) found.merge(named);
  return found;
}

// Those whose whole name stands among other words, as in "Di Fox final".
Students StudentIndex::named_within(const std::string& text) const {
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

bool StudentIndex::is_called(std::size_t student, const Person& person) const {
  const std::string whole = name_key(person.name);
  return std::ranges::any_of(students_[student].names, [&](const std::string& name) {
    return std::ranges::all_of(words_of(name), [&](const std::string& word) {
      return whole.find(word) != std::string::npos;
    });
  });
}

}  // namespace judge::grading
