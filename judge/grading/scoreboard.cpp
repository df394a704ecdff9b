#include "judge/grading/scoreboard.h"

#include <algorithm>
#include <map>

#include "judge/base/text.h"

namespace judge::grading {

const Entry* Scoreboard::Row::find(const std::string& problem) const {
  const auto found = best.find(problem);
  return found == best.end() ? nullptr : found->second;
}

Scoreboard scoreboard_of(const Gradebook& book) {
  Scoreboard board;
  std::map<std::string, std::optional<double>> maxima;
  for (const Entry& entry : book.entries) {
    if (board.rows.empty() || board.rows.back().author != entry.author) {
      board.rows.push_back({.author = entry.author, .entries = {&entry, std::size_t{0}}});
    }
    std::span<const Entry>& entries = board.rows.back().entries;
    entries = {entries.data(), entries.size() + 1};
    board.rows.back().late = board.rows.back().late || entry.hand_in.late;
    std::optional<double>& maximum = maxima[entry.run.problem];
    if (!entry.lower_score_is_better) maximum = std::max(maximum, entry.run.max_score);
    // Even one that does not count, since it might outdo the one that does.
    if (!was_judged(entry.run)) board.rows.back().is_final = false;
    if (!entry.counts) continue;
    board.rows.back().best[entry.run.problem] = &entry;
    board.rows.back().total += entry.run.score.value_or(0);
  }
  board.full_marks = 0;
  for (const auto& [problem, maximum] : maxima) {
    board.problems.push_back(problem);
    if (board.full_marks) *board.full_marks += maximum.value_or(0);
    if (!(maximum > 0)) board.full_marks.reset();
  }
  std::ranges::sort(board.problems, base::natural_less);
  return board;
}

}  // namespace judge::grading
