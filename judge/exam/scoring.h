// Turns checkers' rulings into points, and adds them up.
#pragma once

#include <vector>

#include "judge/exam/result.h"
#include "judge/problem/problem.h"

namespace judge::exam {

// Sets a case's verdict, message and, where there are points, score.
void award(const problem::Problem& problem, const check::Test& test, const check::Ruling& ruling,
           CaseResult& result);

// Which cases can still change the score, given the failures so far.
class ScorableCases {
 public:
  explicit ScorableCases(const problem::Problem& problem);

  // In any order.
  void note_failure(std::size_t case_index);
  // Only failures of earlier cases count, so the answer does not depend on how many jobs run.
  [[nodiscard]] bool can_score(std::size_t case_index) const;

 private:
  void note_rejected_member(std::size_t group, std::size_t case_index);
  [[nodiscard]] bool is_open(std::size_t group, std::size_t case_index) const;
  [[nodiscard]] bool is_rejected(std::size_t group, std::size_t case_index) const;

  const std::vector<problem::Group>& groups_;
  std::vector<std::vector<std::size_t>> groups_of_case_;
  std::vector<std::vector<std::size_t>> parents_;
  std::vector<std::size_t>
      first_rejection_;  // For each group, the case that got a member rejected.
};

// Sets the score, the best possible score and the groups of a result that has all of the cases.
void add_up(const problem::Problem& problem, RunResult& result);

}  // namespace judge::exam
