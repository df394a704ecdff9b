// Adds a case to a problem's folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "judge/problem/problem.h"

namespace judge::problem {

// Where new cases go. Throws UserError if the problem's layout has no place for one.
[[nodiscard]] std::filesystem::path folder_for_new_cases(const Problem& problem, bool sample);

// How the names of cases start in the group that stands for the whole problem: "full-" or "large/".
// Empty if there is no such group, or if subtasks say where a case belongs.
[[nodiscard]] std::string whole_group_prefix(const Problem& problem);

// Whether that file or an answer to it is there, in any letter case.
[[nodiscard]] bool is_case_taken(const std::filesystem::path& input);

// A case whose name starts so needs no answer: `judge run` shows what the solution prints for it.
inline constexpr const char* kUnansweredPrefix = "unanswered-";

struct AddedCase {
  std::filesystem::path input;
  bool is_new = false;  // Otherwise this case had the input already, and nothing was written.
};

// Takes the first free name of `prefix` and a number, in the subtasks that it fits; nothing is ever
// overwritten. Throws UserError as above, if nothing could answer the case, or if a case has this
// input and another answer.
[[nodiscard]] AddedCase add_case(const Problem& problem, const std::string& input,
                                 const std::optional<std::string>& answer, bool sample,
                                 const std::string& prefix = "");

}  // namespace judge::problem
