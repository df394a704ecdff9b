#include "judge/verify/strengthen.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/problem/folder.h"
#include "judge/problem/new_case.h"
#include "judge/search/save.h"
#include "judge/toolchain/machine.h"
#include "judge/verify/promises.h"

namespace judge::verify {
namespace {

using problem::Verdict;

std::optional<std::size_t> case_of_file(const problem::Problem& problem,
                                        const std::filesystem::path& file) {
  for (std::size_t index = 0; index < problem.cases.size(); ++index) {
    const auto* input = std::get_if<std::filesystem::path>(&problem.cases[index].input);
    if (input != nullptr && *input == file) return index;
  }
  return std::nullopt;
}

// Whether `file` is a new case that the patterns of problem.json's groups all miss.
bool is_in_no_group(const problem::Problem& before, const std::filesystem::path& file) {
  if (before.groups.empty() || before.new_cases || case_of_file(before, file)) return false;
  const problem::Problem after = problem::read_problem_folder(base::Listing(before.folder));
  const std::optional<std::size_t> added = case_of_file(after, file);
  for (const problem::Group& group : after.groups) {
    for (const problem::Group::Member& member : group.members) {
      if (!member.is_group && member.index == added) return false;
    }
  }
  return true;
}

search::Result search_or_throw(const exam::Exam& exam, const problem::FiledSolution& solution,
                               const search::SearchOptions& options) {
  search::Result result = search::search(exam, toolchain::source_of(solution.program), options);
  if (result.verdict == Verdict::kJudgeError) throw base::JudgeError(result.message);
  return result;
}

// Returns the input of the case that it added, or else adds a warning to `outcome`.
std::optional<std::string> add_failing_case(const exam::Exam& exam,
                                            const problem::FiledSolution& solution,
                                            search::SearchOptions options, const Progress& progress,
                                            Report& outcome) {
  const auto give_up = [&](std::string message) {
    outcome.add(Severity::kWarning, Check::kStrengthen, solution.name, std::move(message));
    return std::nullopt;
  };
  options.events.searching = [&](const search::Progress& so_far) {
    progress(fmt::format("stressing {}: {}", solution.name, base::plural(so_far.tried, "input")));
  };
  // The smallest input that times out does so only just, and would pass on a faster machine.
  if (must_time_out(solution)) options.shrink_time = {};
  const search::Result result = search_or_throw(exam, solution, options);
  if (result.verdict == Verdict::kSkipped) return give_up(result.message);
  if (!result.counterexample) {
    return give_up(fmt::format("also passes {}; try a longer --duration, or another --seed",
                               base::plural(result.tried, "generated input")));
  }
  const search::Counterexample& found = *result.counterexample;
  const std::filesystem::path file = search::save_case(exam.problem(), found);
  if (is_in_no_group(exam.problem(), file)) {
    // There it would cost the solution no points.
    std::filesystem::remove(file);
    std::filesystem::remove(std::filesystem::path(file).replace_extension(".out"));
    return give_up(fmt::format("gets {} on {}; copy that input to the group whose bounds it keeps",
                               problem::code_of(result.verdict),
                               search::keep_input(exam.machine().cache, found.input).string()));
  }
  outcome.added.push_back({solution.name, result.verdict, file});
  return found.input;
}

}  // namespace

Report strengthen(const exam::Exam& exam, const Report& report, const search::SearchOptions& plan,
                  const Progress& progress) {
  const problem::Problem& problem = exam.problem();
  Report outcome;
  if (std::ranges::none_of(report.solutions, &SolutionReport::slipped_through)) return outcome;
  std::vector<std::string> added_inputs;
  std::string subject;
  try {
    if (!search::can_search(problem)) {
      throw base::UserError("--strengthen needs inputs to try; add an io.spec or a generator");
    }
    // A reference that is wrong would put wrong answers into the new cases.
    for (std::size_t index = 0; index < report.solutions.size(); ++index) {
      if (report.solutions[index].kept_promise == false &&
          is_reference(problem, problem.solutions[index])) {
        outcome.add(Severity::kWarning, Check::kStrengthen, "",
                    "no case is added while the reference is rejected");
        return outcome;
      }
    }
    (void)problem::folder_for_new_cases(problem, /*sample=*/false);
    for (std::size_t index = 0; index < report.solutions.size(); ++index) {
      if (!report.solutions[index].slipped_through) continue;
      subject = report.solutions[index].name;
      const problem::FiledSolution& solution = problem.solutions[index];
      const auto fails_on = [&](const std::string& input) {
        return search_or_throw(exam, solution, {.input = input}).counterexample.has_value();
      };
      if (std::ranges::any_of(added_inputs, fails_on)) continue;
      if (auto input = add_failing_case(exam, solution, plan, progress, outcome)) {
        added_inputs.push_back(std::move(*input));
      }
    }
  } catch (const std::runtime_error& error) {
    outcome.add(Check::kStrengthen, subject, error);
  }
  return outcome;
}

}  // namespace judge::verify
