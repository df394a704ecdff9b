#include "judge/verify/strengthen.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/exam/derive_time_limit.h"
#include "judge/exam/examiner.h"
#include "judge/exam/load_case.h"
#include "judge/problem/new_case.h"
#include "judge/problem/subtasks.h"
#include "judge/search/save.h"
#include "judge/search/search.h"
#include "judge/verify/first_set.h"
#include "judge/verify/mutants.h"
#include "judge/verify/promises.h"

namespace judge::verify {
namespace {

class Strengthener {
 public:
  Strengthener(toolchain::Machine& machine, const problem::Problem& problem,
               const exam::Overrides& overrides, const Ambition& ambition, const Progress& progress)
      : machine_(machine),
        overrides_(overrides),
        ambition_(ambition),
        progress_(progress),
        batch_(problem),
        original_(machine, problem, overrides) {}

  Report run() {
    try {
      if (ambition_.most_mutants > 0) require_mutable_reference(original_);
      if (ambition_.adds_cases) add_first_sets();
      if (verified().exit_code() < static_cast<int>(Severity::kError)) catch_survivors();
      if (!outcome_.added.empty() && verified().exit_code() < static_cast<int>(Severity::kError)) {
        batch_.write();
        return with_outcome(verified());
      }
    } catch (const std::runtime_error& error) {
      outcome_.add(ambition_.adds_cases ? Check::kStrengthen : Check::kMutants, "", error);
    }
    if (!outcome_.added.empty())
      outcome_.add(Severity::kWarning, Check::kStrengthen, "", "no case was added");
    outcome_.added.clear();
    return with_outcome(report_ ? *report_ : verify_problem(original_, progress_));
  }

 private:
  // Of the problem as it would be with the batch.
  const Report& verified() {
    if (!report_ || report_->cases.size() != batch_.problem().cases.size())
      report_ = verify_problem(exam_.emplace(machine_, batch_.problem(), overrides_), progress_);
    return *report_;
  }

  [[nodiscard]] Report with_outcome(Report report) const {
    report.added = outcome_.added;
    report.mutants = outcome_.mutants;
    std::ranges::copy(outcome_.summaries, std::back_inserter(report.summaries));
    std::ranges::copy(outcome_.findings, std::back_inserter(report.findings));
    return report;
  }

  // One that is wrong would put wrong answers into the new cases, and make mutants look right.
  [[nodiscard]] bool has_right_reference() {
    if (!has_right_reference_) {
      exam::settle_time_limit(original_);
      exam::Examiner examiner(original_, original_.reference());
      has_right_reference_ = std::ranges::all_of(original_.problem().cases, [&](const auto& test) {
        return examiner.judge(exam::load_case(original_, test)).result.verdict ==
               problem::Verdict::kAccepted;
      });
    }
    if (*has_right_reference_) return true;
    outcome_.add(Severity::kWarning, Check::kStrengthen, "",
                 ambition_.adds_cases ? "no case is added while the reference is rejected"
                                      : "no mutant is tried while the reference is rejected");
    return false;
  }

  void add_first_sets() {
    const problem::Problem& problem = original_.problem();
    const bool has_aim =
        ambition_.most_mutants > 0 || std::ranges::any_of(problem.solutions, [](const auto& each) {
          return !each.rules_out(problem::Verdict::kWrongAnswer) ||
                 !each.rules_out(problem::Verdict::kTimeLimit) ||
                 !each.rules_out(problem::Verdict::kRuntimeError) ||
                 !each.rules_out(problem::Verdict::kMemoryLimit);
        });
    const bool is_bare = std::ranges::all_of(problem.cases, &problem::Case::sample) ||
                         problem::lack_of_cases(problem);
    const bool can_build = problem.spec && problem.spec->can_generate() && problem.reference;
    if (problem.cases.empty() && !can_build) {
      throw base::UserError("a first set of cases needs an io.spec and solutions/reference.EXT",
                            {problem.folder});
    }
    if (!can_build || (has_aim && !is_bare) || !has_right_reference()) return;
    const problem::Subtasks subtasks = problem::all_subtasks(problem);
    if (subtasks.empty())
      add_first_set(original_, std::nullopt, ambition_, progress_, batch_, outcome_);
    for (const std::size_t subtask : subtasks)
      add_first_set(original_, subtask, ambition_, progress_, batch_, outcome_);
  }

  [[nodiscard]] std::vector<Survivor> filed_survivors() const {
    const problem::Problem& problem = exam_->problem();
    std::vector<Survivor> survivors;
    for (std::size_t index = 0; ambition_.adds_cases && index < report_->solutions.size();
         ++index) {
      const SolutionReport& entry = report_->solutions[index];
      std::vector<std::optional<std::size_t>> subtasks;
      for (const std::size_t group : entry.weak_groups) {
        if (problem.groups[group].spec) subtasks.emplace_back(group);
      }
      if (subtasks.empty() && entry.slipped_through) subtasks.emplace_back();
      const toolchain::Source source = toolchain::source_of(problem.solutions[index].program);
      for (const std::optional<std::size_t>& subtask : subtasks)
        survivors.push_back(
            {entry.name, source, exam_->build_solution(source).program.value(), subtask});
    }
    return survivors;
  }

  void catch_survivors() {
    std::vector<Survivor> survivors = filed_survivors();
    const bool tries_mutants = ambition_.most_mutants > 0 && report_->time_limit &&
                               std::ranges::none_of(report_->findings, is_about_an_input);
    if (survivors.empty() && !tries_mutants) return;
    if (!search::can_search(exam_->problem()))
      throw base::UserError("there are no inputs to try; add an io.spec or a generator");
    if (exam_->problem().reference && !has_right_reference()) return;
    if (ambition_.adds_cases) (void)problem::folder_for_new_cases(exam_->problem(), false);
    const base::TempFolder scratch;
    const MutantTrial trial =
        tries_mutants ? try_mutants(*exam_, ambition_, scratch.path(), progress_, outcome_)
                      : MutantTrial();
    const std::size_t first_mutant = survivors.size();
    for (const std::optional<Survivor>& mutant : trial.survivors) {
      if (mutant) survivors.push_back(*mutant);
    }
    Counterexamples counterexamples(*exam_, survivors, ambition_, progress_, outcome_);
    bool all_were_added = ambition_.adds_cases;
    if (ambition_.adds_cases) {
      for (const Counterexamples::Catch& each : counterexamples.fewest())
        all_were_added &= add_case(survivors[each.survivor].name, each);
    }
    if (tries_mutants) report_mutants(trial, counterexamples, first_mutant, all_were_added);
  }

  // No mutant could be blamed for failing on it.
  static bool is_about_an_input(const Finding& finding) {
    return finding.severity >= Severity::kFlaw && finding.check == Check::kInputs;
  }

  bool add_case(const std::string& survivor, const Counterexamples::Catch& found) {
    if (const auto place = batch_.add(found.test)) {
      outcome_.added.push_back({place->name, place->file, survivor, found.verdict});
      return true;
    }
    // Outside the groups it would cost the solution no points.
    outcome_.add(
        Severity::kWarning, Check::kStrengthen, survivor,
        fmt::format("gets {} on {}; copy that input to the group whose bounds it keeps, or "
                    "give each group a \"where\"",
                    problem::code_of(found.verdict), kept(found).native()));
    return false;
  }

  [[nodiscard]] std::filesystem::path kept(const Counterexamples::Catch& found) const {
    return search::keep_input(machine_.cache, found.test.input.str());
  }

  void report_mutants(const MutantTrial& trial, const Counterexamples& counterexamples,
                      std::size_t survivor, bool are_caught_now) {
    std::size_t wrong = 0;
    outcome_.mutants = trial.passing;
    for (std::size_t index = 0; index < trial.passing.size(); ++index) {
      const auto found = trial.survivors[index] ? counterexamples.of(survivor++) : std::nullopt;
      if (!found) continue;
      outcome_.mutants[index].verdict = found->verdict;
      outcome_.mutants[index].input = kept(*found);
      ++wrong;
    }
    std::string text =
        fmt::format("{} tried: {} caught", trial.tried, trial.tried - trial.passing.size());
    if (wrong > 0) {
      text += fmt::format(", {} wrong but {}", wrong,
                          are_caught_now ? "caught only by the new cases" : "not caught");
    }
    text += fmt::format(", {} perhaps equivalent", trial.passing.size() - wrong);
    if (trial.tried == ambition_.most_mutants && trial.possible > trial.tried)
      text += fmt::format("; --max-mutants {} tries all", trial.possible);
    outcome_.summaries.push_back({Check::kMutants, text});
    if (wrong == 0 || are_caught_now) return;
    outcome_.add(Severity::kFlaw, Check::kMutants, "",
                 fmt::format("the cases let {} through{}", base::plural(wrong, "wrong mutant"),
                             ambition_.adds_cases ? "" : "; add --strengthen to catch them"));
  }

  toolchain::Machine& machine_;
  const exam::Overrides& overrides_;
  const Ambition& ambition_;
  const Progress& progress_;
  problem::CaseBatch batch_;
  exam::Exam original_;
  std::optional<bool> has_right_reference_;
  std::optional<exam::Exam> exam_;  // The one that `report_` is of.
  std::optional<Report> report_;
  Report outcome_;  // What goes beyond that report.
};

}  // namespace

Report verify_and_strengthen(toolchain::Machine& machine, const problem::Problem& problem,
                             const exam::Overrides& overrides, const Ambition& ambition,
                             const Progress& progress) {
  return Strengthener(machine, problem, overrides, ambition, progress).run();
}

}  // namespace judge::verify
