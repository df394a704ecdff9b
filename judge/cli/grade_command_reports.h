// The options and reports that `grade` and `merge` share.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/batch/gradebook.h"
#include "judge/cli/command.h"

namespace judge::cli {

// --junit, --csv, --html, --min-score, --reveal
struct GradebookOptions {
  std::string junit;
  std::string csv;
  std::string html;
  std::optional<double> min_score;
  bool reveal = false;

  [[nodiscard]] std::vector<Option> options();
  [[nodiscard]] bool any_given() const;

  // Throws UserError now for a report that could not be written later, or that would replace a
  // source, another report or one of the files `in_use`.
  void check(const std::vector<std::string>& in_use) const;

  // Prints the gradebook, writes every report and returns the exit code.
  [[nodiscard]] int publish(Context& context, batch::Gradebook book) const;
};

}  // namespace judge::cli
