// The user's own sources in a problem's folder: the first one, the solution, and the brute force.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/exam/judge_solution.h"
#include "judge/problem/problem.h"
#include "judge/toolchain/program.h"

namespace judge::workspace {

// What a new problem's source file starts as.
struct Template {
  std::string language;
  std::string file_name;  // Such as main.cpp.
  std::string text;
};

// The user's template.EXT in the judge's folder of settings. With a `language` it is that one's,
// or else an empty file. Throws UserError for an unknown language.
[[nodiscard]] std::optional<Template> find_template(const std::string& language);

// The sources that are not named as a brute force, a generator, a checker or the like.
[[nodiscard]] std::vector<std::filesystem::path> solutions_in(const std::filesystem::path& folder);

// Throws UserError unless there is exactly one.
[[nodiscard]] std::filesystem::path only_solution_in(const std::filesystem::path& folder);

// If the problem has no reference, a brute.* in its folder is one. With no folder, the solution's.
void adopt_brute_force(problem::Problem& problem, const std::filesystem::path& solution);

// Takes the cases that were added without an answer out of the plan.
[[nodiscard]] std::vector<problem::Case> take_unanswered(const problem::Problem& problem,
                                                         exam::RunOptions& plan);

// The source as one file to submit. Throws UserError if its language has no way to that.
[[nodiscard]] std::string bundle(const toolchain::Source& source);

}  // namespace judge::workspace
