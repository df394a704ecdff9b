#include "judge/batch/scoreboard.h"

#include <algorithm>
#include <set>

#include "judge/base/text.h"

namespace judge::batch {

const Entry* Scoreboard::Row::find(const std::string& problem) const {
  const auto found = best.find(problem);
  return found == best.end() ? nullptr : found->second;
}

Scoreboard scoreboard_of(const Gradebook& book) {
  Scoreboard board;
  std::set<std::string> problems;
  for (const Entry& entry : book.entries) {
    if (board.rows.empty() || board.rows.back().author != entry.author) {
      board.rows.push_back({.author = entry.author});
    }
    // Even one that does not count, since it might outdo the one that does.
    if (!was_judged(entry.run)) board.rows.back().is_final = false;
    if (!entry.counts) continue;
    board.rows.back().best[entry.run.problem] = &entry;
    board.rows.back().total += entry.run.score.value_or(0);
    problems.insert(entry.run.problem);
  }
  board.problems.assign(problems.begin(), problems.end());
  std::ranges::sort(board.problems, base::natural_less);
  return board;
}

}  // namespace judge::batch
