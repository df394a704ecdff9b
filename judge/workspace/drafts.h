// Drafts a problem's spec from its files, with a solution as the witness of a function's signature.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem/problem.h"
#include "judge/statement/draft.h"

namespace judge::workspace {

// Looks in a page's starter code, and then in the solutions.
[[nodiscard]] statement::FindCall call_finder(std::vector<std::string> starter_code,
                                              std::vector<std::filesystem::path> solutions);

// From its samples, and its statement if it has one. With no `solution`, those in its folder are
// asked. Nothing if no spec reads the samples.
[[nodiscard]] std::optional<spec::Spec> draft_for(const problem::Problem& problem,
                                                  const std::filesystem::path& solution);

// Gives the problem the solution's signature where its own is only guessed, or where it has no
// spec and its cases are a function's.
void adopt_signature(problem::Problem& problem, const std::filesystem::path& solution);

}  // namespace judge::workspace
