// The class list, as Canvas or Moodle exports it or as a teacher keeps it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/sheet.h"

namespace judge::grading {

struct Roster {
  struct Student {
    std::size_t row = 0;
    std::string label;               // For people to read.
    std::string system_id;           // "canvas:123"
    std::vector<std::string> ids;    // Student numbers, usernames and addresses.
    std::vector<std::string> names;  // Each is a whole name.
    std::string group;
  };

  Sheet sheet;  // In the shape that its system imports.
  std::size_t header = 0;
  std::size_t mark_column = 0;
  std::optional<double> points;  // What the assignment is worth.
  std::vector<Student> students;
};

struct RosterChoice {
  std::filesystem::path file;
  std::string encoding;
  std::string column;  // Its heading, with or without what is in brackets. If empty, the problem's.
  std::optional<double> points;
};

// Throws UserError if it is not a class list, or if it is unclear where the marks of these problems
// go or what they are worth.
[[nodiscard]] Roster read_roster(const RosterChoice& choice,
                                 const std::vector<std::string>& problems);

}  // namespace judge::grading
