#include "judge/exam/scoring.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include <fmt/core.h>

namespace judge::exam {
namespace {

using problem::Acceptance;
using problem::Aggregation;
using problem::Group;

struct Tally {
  bool accepted = false;
  double score = 0;
  std::optional<double> worth;
};

double share_of(const Tally& tally) {
  if (tally.worth && *tally.worth > 0) return tally.score / *tally.worth;
  return tally.accepted ? 1 : 0;
}

double aggregate(const Group& group, const std::vector<Tally>& members) {
  const bool all_accepted = std::ranges::all_of(members, &Tally::accepted);
  if (group.aggregation == Aggregation::kAllOrNothing) {
    return all_accepted ? group.points.value_or(0) : 0;
  }
  if (members.empty()) return 0;
  std::vector<double> scores;
  scores.reserve(members.size());
  for (const Tally& member : members) {
    scores.push_back(group.aggregation == Aggregation::kShare ? share_of(member) : member.score);
  }
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  const auto count = static_cast<double>(scores.size());
  switch (group.aggregation) {
    case Aggregation::kMin:
      return std::ranges::min(scores);
    case Aggregation::kMax:
      return std::ranges::max(scores);
    case Aggregation::kAverage:
      return sum / count;
    case Aggregation::kShare:
      return group.points.value_or(0) * sum / count;
    default:
      return sum;
  }
}

class Adder {
 public:
  Adder(const problem::Problem& problem, const std::vector<CaseResult>& cases)
      : problem_(problem), cases_(cases), tallies_(problem.groups.size()) {}

  Tally of_group(std::size_t index) {
    std::optional<Tally>& known = tallies_[index];
    if (!known) known = compute(problem_.groups[index]);
    return *known;
  }

 private:
  Tally of_case(std::size_t index) {
    return {cases_[index].verdict == Verdict::kAccepted, cases_[index].score.value_or(0),
            problem_.cases[index].points};
  }

  Tally compute(const Group& group) {
    for (const std::size_t needed : group.depends) {
      if (!of_group(needed).accepted) return {.worth = group.points};
    }
    std::vector<Tally> members;
    for (const Group::Member& member : group.members) {
      members.push_back(member.is_group ? of_group(member.index) : of_case(member.index));
      if (group.stops_at_rejection && !members.back().accepted) break;
    }
    const bool accepted =
        group.acceptance == Acceptance::kAlways || std::ranges::all_of(members, &Tally::accepted) ||
        (group.acceptance == Acceptance::kIfAny && std::ranges::any_of(members, &Tally::accepted));
    if (!accepted && group.void_if_rejected) return {.worth = group.points};
    // Thirds of a point must add up to a whole one.
    return {accepted, std::round(aggregate(group, members) * 1e9) / 1e9, group.points};
  }

  const problem::Problem& problem_;
  const std::vector<CaseResult>& cases_;
  std::vector<std::optional<Tally>> tallies_;
};

// The part of `worth` that the ruling gives. With no worth to go by, testlib's number is taken as
// a share, or above 1 as a percentage.
double share_given(const check::Ruling& ruling, double worth) {
  if (ruling.share || !ruling.points) return ruling.share.value_or(1);
  if (worth > 0) return *ruling.points / worth;
  if (!ruling.partial_is_wrong) return 1;
  return *ruling.points > 1 || ruling.whole_points ? *ruling.points / 100 : *ruling.points;
}

}  // namespace

void award(const problem::Problem& problem, const check::Test& test, const check::Ruling& ruling,
           CaseResult& result) {
  result.verdict = ruling.verdict;
  result.message = ruling.message;
  if (ruling.verdict == Verdict::kJudgeError || ruling.verdict == Verdict::kSkipped) return;
  const bool has_points = test.origin != nullptr && !problem.groups.empty();
  if (ruling.verdict != Verdict::kAccepted) {
    if (has_points) result.score = test.origin->points_if_rejected;
    return;
  }
  const std::optional<double> worth = has_points ? test.origin->points : 0;
  if (!worth) {
    result.score = ruling.points.value_or(0);
    return;
  }
  constexpr double kSlack = 1e-6;  // Checkers print rounded numbers.
  const double share = share_given(ruling, *worth);
  if (has_points && ruling.points && *ruling.points >= *worth && problem.scores_may_exceed_points) {
    result.score = *worth > 0 ? *ruling.points : 0;
    return;
  }
  if (share < 0 || share > 1 + kSlack) {
    result.verdict = Verdict::kJudgeError;
    result.message =
        fmt::format("the checker gave {}% of the case's points; it must give 0 to 100%",
                    base::format_points(100 * share));
    return;
  }
  const bool partial = share < 1 - kSlack;
  if (partial && ruling.partial_is_wrong) result.verdict = Verdict::kWrongAnswer;
  if (has_points) result.score = partial ? share * *worth : *worth;
  if (*worth == 0 && ruling.points && !ruling.partial_is_wrong) {
    result.message +=
        fmt::format("{}score {}, which does not count: the case has no points",
                    result.message.empty() ? "" : "; ", base::format_points(*ruling.points));
  }
  if (!has_points && partial) result.score = share;
}

ScorableCases::ScorableCases(const problem::Problem& problem)
    : groups_(problem.groups),
      groups_of_case_(problem.cases.size()),
      parents_(groups_.size()),
      first_rejection_(groups_.size(), std::numeric_limits<std::size_t>::max()) {
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    for (const Group::Member& member : groups_[group].members) {
      (member.is_group ? parents_ : groups_of_case_)[member.index].push_back(group);
    }
  }
}

void ScorableCases::note_failure(std::size_t case_index) {
  for (const std::size_t group : groups_of_case_[case_index])
    note_rejected_member(group, case_index);
}

void ScorableCases::note_rejected_member(std::size_t group, std::size_t case_index) {
  if (first_rejection_[group] <= case_index) return;
  first_rejection_[group] = case_index;
  if (groups_[group].acceptance != Acceptance::kIfAll) return;
  for (const std::size_t parent : parents_[group]) note_rejected_member(parent, case_index);
}

bool ScorableCases::is_rejected(std::size_t group, std::size_t case_index) const {
  return groups_[group].acceptance == Acceptance::kIfAll && first_rejection_[group] < case_index;
}

bool ScorableCases::is_open(std::size_t group, std::size_t case_index) const {
  const Group& rules = groups_[group];
  const bool one_rejection_settles_it =
      rules.stops_at_rejection ||
      (rules.aggregation == Aggregation::kAllOrNothing && rules.acceptance != Acceptance::kIfAny);
  if (one_rejection_settles_it && first_rejection_[group] < case_index) return false;
  const auto has_failed = [&](std::size_t needed) { return is_rejected(needed, case_index); };
  if (std::ranges::any_of(rules.depends, has_failed)) return false;
  // The member that a parent stops at still counts in full.
  const auto lets_it_count = [&](std::size_t parent) {
    return is_open(parent, std::min(case_index, first_rejection_[group]));
  };
  return parents_[group].empty() || std::ranges::any_of(parents_[group], lets_it_count);
}

bool ScorableCases::can_score(std::size_t case_index) const {
  const std::vector<std::size_t>& groups = groups_of_case_[case_index];
  return groups.empty() ||
         std::ranges::any_of(groups, [&](std::size_t group) { return is_open(group, case_index); });
}

void add_up(const problem::Problem& problem, RunResult& result) {
  if (problem.groups.empty()) {
    double passed = 0;
    for (const CaseResult& test : result.cases) {
      passed += test.score.value_or(test.verdict == Verdict::kAccepted ? 1 : 0);
    }
    result.score = 100 * passed / static_cast<double>(result.cases.size());
    return;
  }
  Adder adder(problem, result.cases);
  result.score = adder.of_group(0).score;
  if (problem.scores_may_exceed_points && result.score > result.max_score.value_or(0) + 1e-6)
    result.max_score.reset();
  for (std::size_t index = 1; index < problem.groups.size(); ++index) {
    const Tally tally = adder.of_group(index);
    result.groups.push_back({problem.groups[index].name, tally.accepted, tally.score, tally.worth});
  }
}

}  // namespace judge::exam
