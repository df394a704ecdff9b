#include "judge/cli/case_selection.h"

#include <set>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::cli {
namespace {

// Its whole name; failing that, its last part or its folder.
std::set<std::size_t> cases_named(const problem::Problem& problem, const std::string& name) {
  std::set<std::size_t> loose;
  std::vector<std::string> names;
  const std::string wanted = base::to_lower(name);
  for (std::size_t i = 0; i < problem.cases.size(); ++i) {
    names.push_back(problem.cases[i].name);
    if (names.back() == name) return {i};
    const std::string known = "/" + base::to_lower(names.back());
    if (known.ends_with("/" + wanted) || (known + ".in").ends_with("/" + wanted) ||
        known.starts_with("/" + wanted + "/")) {
      loose.insert(i);
    }
  }
  if (!loose.empty()) return loose;
  const std::string cure = base::did_you_mean(name, names);
  throw base::UserError(fmt::format(
      "{} has no case '{}'{}", problem.id, name,
      cure.empty() && !names.empty() ? fmt::format("; its first is '{}'", names.front()) : cure));
}

}  // namespace

std::vector<Option> CaseSelection::options() {
  return {{"--samples", "", "run only the samples", &samples},
          {"--case", "NAME", "run only this case, such as secret/7; may be repeated", &names},
          {"--all", "", "go on after the first failing case", &all}};
}

exam::RunOptions CaseSelection::plan(const problem::Problem& problem) const {
  exam::RunOptions plan{.extent = all ? exam::Extent::kEverything : exam::Extent::kToFirstFailure};
  if (!samples && names.empty()) return plan;
  std::set<std::size_t> chosen;
  for (const std::string& name : names) chosen.merge(cases_named(problem, name));
  for (std::size_t i = 0; samples && i < problem.cases.size(); ++i) {
    if (problem.cases[i].sample) chosen.insert(i);
  }
  if (chosen.empty() && !problem.cases.empty()) {
    throw base::UserError(fmt::format("{} has no sample cases; leave out --samples", problem.id));
  }
  plan.cases.emplace(chosen.begin(), chosen.end());
  return plan;
}

}  // namespace judge::cli
