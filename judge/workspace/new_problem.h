// Starts a problem folder.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "judge/spec/spec.h"
#include "judge/statement/page.h"
#include "judge/workspace/solutions.h"

namespace judge::workspace {

// Makes it unless it exists. Throws UserError if that cannot be done.
void make_folder(const std::filesystem::path& folder);

struct NewProblem {
  std::optional<spec::Spec> spec;
  std::optional<statement::Page> page;
  std::optional<Template> source;  // Not used in a folder that has a solution.
};

// Returns the files it wrote. The folder may exist, but not have one of them already: that is a
// UserError, and changes nothing.
[[nodiscard]] std::vector<std::filesystem::path> new_problem(const std::filesystem::path& folder,
                                                             const NewProblem& wanted);

}  // namespace judge::workspace
