#include "judge/problem/subtasks.h"

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/narrow.h"

namespace judge::problem {

Subtasks all_subtasks(const Problem& problem) {
  Subtasks subtasks;
  for (std::size_t index = 0; index < problem.groups.size(); ++index) {
    if (problem.groups[index].spec) subtasks.push_back(index);
  }
  return subtasks;
}

Subtasks subtasks_that_fit(const Problem& problem, std::string_view input) {
  Subtasks subtasks = all_subtasks(problem);
  std::erase_if(subtasks, [&](std::size_t index) {
    return !spec::validate(problem.groups[index].spec.value(), input).valid();
  });
  return subtasks;
}

std::optional<std::string> lack_of_cases(const Problem& problem) {
  for (const Group& group : problem.groups) {
    if (!group.spec || !group.members.empty()) continue;
    return fmt::format(
        "the group '{0}' has no cases; put some in cases/secret/{0}/, or make them with `judge "
        "verify --strengthen`",
        group.name);
  }
  return std::nullopt;
}

std::string folder_of(const Problem& problem, const Subtasks& subtasks) {
  std::vector<std::string> names;
  for (const std::size_t index : subtasks) names.push_back(problem.groups[index].name);
  return base::join(names, "+");
}

bool is_in_folder_of(std::string_view case_name, std::string_view subtask) {
  const std::string name = base::to_lower(case_name);
  const std::vector<std::string_view> parts = base::split(name, '/');
  return parts.size() > 2 && parts[0] == "secret" &&
         std::ranges::count(base::split(parts[1], '+'), base::to_lower(subtask)) > 0;
}

spec::Spec within_subtasks(const Problem& problem, spec::Spec wide, const Subtasks& subtasks) {
  for (const std::size_t index : subtasks) wide = spec::narrow(wide, problem.groups[index].where);
  return wide;
}

std::optional<spec::Fault> fault_in_subtasks(const Problem& problem, const Case& test,
                                             const base::Bytes& input) {
  for (const std::size_t index : test.subtasks) {
    const Group& group = problem.groups[index];
    if (group.where.empty()) continue;
    std::optional<spec::Fault> fault = spec::validate(group.spec.value(), input.str()).fault;
    if (!fault) continue;
    fault->message += fmt::format(", in the group '{}' ({})", group.name, group.where);
    return fault;
  }
  return std::nullopt;
}

}  // namespace judge::problem
