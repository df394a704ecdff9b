// Warns of cases that test less than their number suggests.
#include <map>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/verify/checks.h"

namespace judge::verify {
namespace {

constexpr std::size_t kFewestForAPattern = 5;
constexpr std::size_t kMostNamesShown = 7;

// Packages repeat a case on purpose to have it in several groups, or run with other arguments.
void check_identical_cases(const Verification& verification) {
  const problem::Problem& problem = verification.problem;
  std::vector<std::string> settings(problem.cases.size());
  for (std::size_t group = 0; group < problem.groups.size(); ++group) {
    for (const problem::Group::Member& member : problem.groups[group].members) {
      if (!member.is_group) settings[member.index] += fmt::format("{},", group);
    }
  }
  std::map<std::string, std::vector<std::string>> names;
  std::vector<const std::vector<std::string>*> repeated;
  for (std::size_t index = 0; index < problem.cases.size(); ++index) {
    const problem::Case& test = problem.cases[index];
    if (!verification.states[index].usable || !test.files.empty()) continue;
    auto& same = names[verification.states[index].input_hash + settings[index] +
                       base::join(test.solution_arguments, " ")];
    same.push_back(test.name);
    if (same.size() == 2) repeated.push_back(&same);
  }
  for (const std::vector<std::string>* same : repeated) {
    const std::size_t shown = std::min(same->size(), kMostNamesShown);
    verification.report.add(Severity::kWarning, Check::kVariety, "",
                            fmt::format("{} cases have identical inputs: {}{}", same->size(),
                                        base::join(std::span(*same).first(shown), ", "),
                                        shown < same->size() ? ", ..." : ""));
  }
}

// With only "Yes" and "No", one of them always has half.
void check_common_answer(const Verification& verification) {
  std::map<std::string_view, std::size_t> counts;
  std::size_t all = 0;
  for (const CaseState& state : verification.states) {
    all += state.usable ? 1 : 0;
    if (!state.short_answer.empty()) ++counts[state.short_answer];
  }
  for (const auto& [answer, count] : counts) {
    if (count < kFewestForAPattern || 3 * count <= 2 * all) continue;
    verification.report.add(
        Severity::kWarning, Check::kVariety, "",
        fmt::format("{} of {} answers are the same, '{}'; add cases with other answers", count, all,
                    answer));
  }
}

}  // namespace

void check_variety(Verification& verification) {
  check_identical_cases(verification);
  if (!verification.problem.interactor) check_common_answer(verification);
}

}  // namespace judge::verify
