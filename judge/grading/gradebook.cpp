#include "judge/grading/gradebook.h"

#include <algorithm>
#include <tuple>

#include "judge/base/text.h"

namespace judge::grading {
namespace {

using problem::Verdict;

// Sums of thirds and tenths fall just short of the whole.
constexpr double kScoreRounding = 1e-9;

bool is_listed_before(const Entry& left, const Entry& right) {
  if (left.author != right.author) return base::natural_less(left.author, right.author);
  if (left.run.problem != right.run.problem) {
    return base::natural_less(left.run.problem, right.run.problem);
  }
  return base::natural_less(left.run.solution, right.run.solution);
}

// Times are left out, so that every run picks the same file.
auto merit_of(const Entry& entry) {
  const bool accepted = entry.run.verdict == Verdict::kAccepted;
  const double score = entry.run.score.value_or(0);
  return std::tuple(was_judged(entry.run), entry.lower_score_is_better && accepted,
                    entry.lower_score_is_better ? -score : score, accepted,
                    entry.run.verdict != Verdict::kCompileError,
                    std::ranges::count(entry.run.notes, kPromptsNote));
}

}  // namespace

void Gradebook::arrange() {
  std::ranges::stable_sort(entries, is_listed_before);
  Entry* best = nullptr;
  for (Entry& entry : entries) {
    const bool competes =
        best != nullptr && best->author == entry.author && best->run.problem == entry.run.problem;
    entry.counts = !competes || merit_of(entry) > merit_of(*best);
    if (!entry.counts) continue;
    if (competes) best->counts = false;
    best = &entry;
  }
}

bool Gradebook::passes(const Entry& entry) const {
  if (!min_score || entry.lower_score_is_better) return entry.run.verdict == Verdict::kAccepted;
  return was_judged(entry.run) && entry.run.score.value_or(0) >= *min_score - kScoreRounding;
}

int Gradebook::exit_code() const {
  int code = 0;
  for (const Entry& entry : entries) {
    if (!was_judged(entry.run)) code = std::max(code, exam::exit_code_for(entry.run));
    if (entry.counts && !passes(entry)) code = std::max(code, 1);
  }
  return code;
}

bool was_judged(const exam::RunResult& run) { return exam::exit_code_for(run) <= 1; }

bool crashed_on_a_sample(const exam::RunResult& run) {
  return std::ranges::any_of(run.cases, [](const exam::CaseResult& result) {
    return result.sample && result.verdict == Verdict::kRuntimeError;
  });
}

void conceal_secrets(exam::RunResult& run) {
  if (!crashed_on_a_sample(run)) run.explanation.reset();
  const exam::CaseResult* failure = run.first_failure();
  if (failure != nullptr && !failure->sample) {
    run.message = "the details of a secret case are shown only with --reveal";
  }
  // The complaints of checkers, references and broken case files may quote a secret case.
  if (!was_judged(run) && (failure == nullptr || !failure->sample)) {
    run.message =
        "the problem or the judge failed; --reveal shows how, as that may quote a secret case";
  }
  for (exam::CaseResult& result : run.cases) {
    if (result.sample) continue;
    result.message = std::string();
    result.evidence = {};
  }
}

}  // namespace judge::grading
