// The options and reports that `grade` and `merge` share.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/cli/command.h"
#include "judge/grading/gradebook.h"
#include "judge/grading/roster.h"

namespace judge::cli {

struct GradebookOptions {
  std::string junit;
  std::string csv;
  std::string html;
  std::string gradescope;
  std::string feedback;
  std::string roster_file;
  std::string column;
  std::optional<double> points;
  std::optional<double> min_score;
  bool reveal = false;
  std::optional<grading::Roster> roster;  // Once it is read.

  [[nodiscard]] std::vector<Option> options();
  [[nodiscard]] bool any_given() const;

  // Both need only the `outline` of a gradebook, and throw UserError now for what would fail later.
  void read_roster(const grading::Gradebook& outline, const std::string& encoding);
  // That includes a report which would replace one of the `inputs`, other work or another report.
  void check(const grading::Gradebook& outline, const std::vector<std::filesystem::path>& inputs,
             const std::string& resume_file = "") const;

  // Prints who handed in what, and writes nothing.
  void list(Context& context, const grading::Gradebook& outline) const;
  // Prints the gradebook, writes every report and returns the exit code.
  [[nodiscard]] int publish(Context& context, grading::Gradebook book) const;
};

}  // namespace judge::cli
