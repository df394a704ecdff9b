// Finds whom on the class list a hand-in's name and ids could mean.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "judge/grading/gradebook.h"
#include "judge/grading/roster.h"

namespace judge::grading {

using Students = std::set<std::size_t>;  // Indexes into the roster's.

class StudentIndex {
 public:
  struct Found {
    Students students;
    bool is_group = false;  // The work is by all of them. Otherwise it could be by any.
  };

  explicit StudentIndex(const Roster& roster);

  [[nodiscard]] Found match(const Person& person) const;
  // Canvas gives a group's work the group's name and one member's id.
  [[nodiscard]] bool hands_in_for_others(std::size_t student, const Person& person) const;

 private:
  using Index = std::map<std::string, Students>;

  [[nodiscard]] bool has_system_id(const Person& person) const;
  [[nodiscard]] Students find(const Person& person) const;
  [[nodiscard]] Students named_within(const std::string& text) const;
  [[nodiscard]] bool is_called(std::size_t student, const Person& person) const;

  const std::vector<Roster::Student>& students_;
  Index by_system_id_, by_id_, by_mailbox_, by_name_, by_word_, by_group_;
};

}  // namespace judge::grading
