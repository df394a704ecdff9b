// Groups that narrow the spec, and which of them a case belongs to.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/bytes.h"
#include "judge/problem/problem.h"
#include "judge/spec/validate.h"

namespace judge::problem {

// Indexes into Problem::groups.
using Subtasks = std::vector<std::size_t>;

[[nodiscard]] Subtasks all_subtasks(const Problem& problem);
[[nodiscard]] Subtasks subtasks_that_fit(const Problem& problem, std::string_view input);

// Why the problem cannot give points yet: a subtask with no cases would give them to anyone.
[[nodiscard]] std::optional<std::string> lack_of_cases(const Problem& problem);

// A case under "secret/small+full/" is in both of those subtasks. This gives "small+full".
[[nodiscard]] std::string folder_of(const Problem& problem, const Subtasks& subtasks);
[[nodiscard]] bool is_in_folder_of(std::string_view case_name, std::string_view subtask);

// `wide` with the rules of them all. Throws UserError if it cannot take them.
[[nodiscard]] spec::Spec within_subtasks(const Problem& problem, spec::Spec wide,
                                         const Subtasks& subtasks);

// The first rule of the case's subtasks that its input breaks.
[[nodiscard]] std::optional<spec::Fault> fault_in_subtasks(const Problem& problem, const Case& test,
                                                           const base::Bytes& input);

}  // namespace judge::problem
