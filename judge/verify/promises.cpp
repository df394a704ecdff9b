#include "judge/verify/promises.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::verify {
namespace {

using problem::Verdict;

// Sums of shares such as 100/3 are not exact.
double score_slack(double score) { return 1e-6 * std::max(1.0, std::abs(score)); }

std::string either_of(const std::set<Verdict>& verdicts) {
  std::vector<std::string> codes;
  codes.reserve(verdicts.size());
  for (const Verdict verdict : verdicts) codes.emplace_back(problem::code_of(verdict));
  return base::join(codes, " or ");
}

class PromiseCheck {
 public:
  PromiseCheck(const problem::Problem& problem, const problem::Promise& promise,
               const exam::RunResult& result, std::vector<BrokenPromise>& broken)
      : problem_(problem), promise_(promise), result_(result), broken_(broken) {
    for (std::size_t index = 0; index < result.cases.size(); ++index) {
      if (!promise.cases || promise.cases->contains(index)) cases_.push_back(&result.cases[index]);
    }
  }

  void run() {
    const bool keeps_to_permitted = check_permitted();
    if (std::ranges::count(cases_, Verdict::kSkipped, &exam::CaseResult::verdict) > 0) return;
    if (keeps_to_permitted) check_required();
    check_message();
    check_score();
    check_partial_score();
  }

 private:
  [[nodiscard]] const exam::CaseResult* first_failure() const {
    const auto found = std::ranges::find_if(cases_, [](const exam::CaseResult* test) {
      return test->verdict != Verdict::kAccepted && test->verdict != Verdict::kSkipped;
    });
    return found == cases_.end() ? nullptr : *found;
  }

  bool check_permitted() {
    std::vector<const exam::CaseResult*> strays = cases_;
    std::erase_if(strays, [&](const exam::CaseResult* test) {
      return test->verdict == Verdict::kSkipped || !promise_.rules_out(test->verdict);
    });
    if (strays.empty()) return true;
    const exam::CaseResult& stray = *strays.front();
    const bool is_minor = promise_.lenient && &stray != first_failure();
    broken_.push_back(
        {fmt::format("{}gets {} on {}{}, but may only get {}{}{}", is_minor ? "also " : "",
                     problem::code_of(stray.verdict), stray.name,
                     strays.size() > 1
                         ? " (and strays on " + base::plural(strays.size() - 1, "more case") + ")"
                         : "",
                     either_of(promise_.permitted), stray.message.empty() ? "" : ": ",
                     stray.message),
         is_minor});
    return is_minor;
  }

  [[nodiscard]] std::string scope() const {
    if (!promise_.cases || cases_.empty()) return "";
    if (cases_.size() == 1) return " on " + cases_.front()->name;
    return fmt::format(" among {} to {}", cases_.front()->name, cases_.back()->name);
  }

  void check_required() {
    const auto is_required = [&](const exam::CaseResult* test) {
      return promise_.required.contains(test->verdict);
    };
    if (promise_.required.empty() || std::ranges::any_of(cases_, is_required)) return;
    broken_.push_back(
        {fmt::format("should get {}{}, but {}", either_of(promise_.required), scope(),
                     first_failure() == nullptr ? "passes every case" : "never does")});
  }

  void check_message() {
    const auto has_message = [&](const exam::CaseResult* test) {
      return test->message.find(promise_.message) != std::string::npos;
    };
    if (promise_.message.empty() || std::ranges::any_of(cases_, has_message)) return;
    broken_.push_back(
        {fmt::format("no checker's message{} contains '{}'", scope(), promise_.message)});
  }

  // The total, or the score of the innermost group that has just these cases.
  [[nodiscard]] std::optional<double> score() const {
    if (!promise_.cases) return result_.score;
    std::optional<double> innermost;
    for (std::size_t index = 0; index < problem_.groups.size(); ++index) {
      const std::vector<std::size_t> cases = problem::cases_under(problem_.groups, index);
      if (std::set(cases.begin(), cases.end()) != *promise_.cases) continue;
      const auto found =
          std::ranges::find(result_.groups, problem_.groups[index].name, &exam::GroupResult::name);
      if (found != result_.groups.end()) innermost = found->score;
    }
    return innermost;
  }

  void check_score() {
    if (!promise_.score) return;
    const auto [lowest, highest] = *promise_.score;
    const std::optional<double> got = score();
    if (!got) return broken_.push_back({"its promised score" + scope() + " is not checked", true});
    if (*got >= lowest - score_slack(lowest) && *got <= highest + score_slack(highest)) return;
    broken_.push_back(
        {fmt::format("should score {}{}{}, but scores {}", base::format_points(lowest),
                     lowest == highest ? "" : " to " + base::format_points(highest), scope(),
                     base::format_points(*got))});
  }

  void check_partial_score() {
    if (!promise_.partial_score || !result_.score) return;
    const double got = *result_.score;
    if (problem_.lower_score_is_better || !result_.max_score) {
      broken_.push_back({"its partial score is not checked, as the best score is unknown", true});
    } else if (got >= *result_.max_score - score_slack(got) ||
               (got == 0 && first_failure() != nullptr)) {
      broken_.push_back(
          {fmt::format("should get a partial score, but gets {} of {}", base::format_points(got),
                       base::format_points(*result_.max_score))});
    }
  }

  const problem::Problem& problem_;
  const problem::Promise& promise_;
  const exam::RunResult& result_;
  std::vector<BrokenPromise>& broken_;
  std::vector<const exam::CaseResult*> cases_;
};

// With those of the groups that it depends on.
std::set<std::size_t> cases_needed_by(const problem::Problem& problem, std::size_t group) {
  const std::vector<std::size_t> own = problem::cases_under(problem.groups, group);
  std::set<std::size_t> cases(own.begin(), own.end());
  for (const std::size_t other : problem.groups[group].depends)
    cases.merge(cases_needed_by(problem, other));
  return cases;
}

void check_groups(const problem::Problem& problem, const std::set<std::size_t>& passes,
                  const exam::RunResult& result, std::vector<BrokenPromise>& broken) {
  for (std::size_t group = 1; group < problem.groups.size(); ++group) {
    const std::set<std::size_t> cases = cases_needed_by(problem, group);
    const auto verdict_of = [&](std::size_t index) { return result.cases[index].verdict; };
    if (std::ranges::count(cases, Verdict::kSkipped, verdict_of) > 0) continue;
    const auto failed = std::ranges::find_if(
        cases, [&](std::size_t index) { return verdict_of(index) != Verdict::kAccepted; });
    const std::string& name = problem.groups[group].name;
    if (passes.contains(group) && failed != cases.end()) {
      broken.push_back(
          {fmt::format("should pass the group '{}', but gets {} on {}", name,
                       problem::code_of(verdict_of(*failed)), result.cases[*failed].name)});
    } else if (!passes.contains(group) && failed == cases.end()) {
      broken.push_back({.message = fmt::format("should fail the group '{}', but passes it", name),
                        .weak_group = group});
    }
  }
}

}  // namespace

std::vector<BrokenPromise> broken_promises(const problem::Problem& problem,
                                           const problem::FiledSolution& solution,
                                           const exam::RunResult& result) {
  if (result.verdict == Verdict::kCompileError) {
    const bool promised =
        std::ranges::any_of(solution.promises, [](const problem::Promise& promise) {
          return promise.required.contains(Verdict::kCompileError);
        });
    if (promised) return {};
    return {{"does not compile: " + result.message}};
  }
  std::vector<BrokenPromise> broken;
  for (const problem::Promise& promise : solution.promises) {
    PromiseCheck(problem, promise, result, broken).run();
  }
  if (solution.passes) check_groups(problem, *solution.passes, result, broken);
  return broken;
}

bool must_time_out(const problem::FiledSolution& solution) {
  return std::ranges::any_of(solution.promises, [](const problem::Promise& promise) {
    return promise.required == std::set{Verdict::kTimeLimit};
  });
}

bool is_reference(const problem::Problem& problem, const problem::FiledSolution& solution) {
  return problem.reference && problem.reference->path == solution.program.path;
}

}  // namespace judge::verify
