#include "scripts/yut_cases/mistakes.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"

namespace yut {
namespace {

using judge::base::join;
using Names = std::vector<std::string>;

std::vector<Names> nonempty_subsets(const Names& names) {
  std::vector<Names> subsets((std::size_t{1} << names.size()) - 1);
  for (std::size_t bits = 1; bits <= subsets.size(); ++bits) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if ((bits >> i & 1) != 0) subsets[bits - 1].push_back(names[i]);
    }
  }
  return subsets;
}

// Every cell that scores.
Names numbered_cells(const Board& board) {
  Names cells;
  for (const Spot& spot : board.spots) {
    if (spot.score > 0 && std::ranges::count(cells, spot.cell) == 0) cells.push_back(spot.cell);
  }
  return cells;
}

void set_cell_blocked(Board& board, const std::string& landing, const std::string& holder,
                      bool blocked) {
  for (const int spot : board.spots_of(landing)) {
    for (const int held : board.spots_of(holder)) board.set_blocked(spot, held, blocked);
  }
}

// Pieces on `cell` stop seeing each other if just one of them came by one of `routes`.
void split_cell(Board& board, const std::string& cell, const Names& routes) {
  const auto side = [&](int spot) { return std::ranges::count(routes, board.spots[spot].route); };
  for (const int spot : board.spots_of(cell)) {
    for (const int held : board.spots_of(cell)) {
      if (side(spot) != side(held)) board.set_blocked(spot, held, false);
    }
  }
}

class Catalogue {
 public:
  std::vector<Mistake> list() && {
    add_unnoticed_collisions();
    add_merged_cells();
    add_split_tails();
    add_wrong_shortcuts();
    add_wrong_finishes();
    add_wrong_numbers();
    add_missing_cells();
    return std::move(mistakes_);
  }

 private:
  // A true board for the caller to spoil before the next call.
  Board& add(std::string name) {
    mistakes_.push_back({std::move(name), truth_});
    return mistakes_.back().board;
  }

  void add_unnoticed_collisions() {
    for (const std::string& cell : cells_) {
      set_cell_blocked(add("collision-on-" + cell), cell, cell, false);
    }
    for (Spot& spot : add("collision-anywhere").spots) spot.blocked_by = 0;
    add("blocked-move-uses-roll").blocked_move_uses_roll = true;
    add("no-jumping").pieces_may_jump = false;
  }

  void add_merged_cells() {
    const auto twin = [](const std::string& number) {
      return (number == "30" ? "tail" : "inner") + number;
    };
    const Names numbers = {"16", "22", "24", "26", "28", "30"};
    for (const Names& merged : nonempty_subsets(numbers)) {
      Board& board = add(fmt::format("one-cell-for-{}", join(merged, "-")));
      for (const std::string& number : merged) {
        set_cell_blocked(board, "rim" + number, twin(number), true);
        set_cell_blocked(board, twin(number), "rim" + number, true);
      }
    }
    for (const std::string& number : numbers) {
      const std::string rim = "rim" + number;
      set_cell_blocked(add(rim + "-blocks-" + twin(number)), twin(number), rim, true);
      set_cell_blocked(add(twin(number) + "-blocks-" + rim), rim, twin(number), true);
    }
  }

  void add_split_tails() {
    const Names tail = {"25", "tail30", "35", "40"};
    for (const Names& cells : nonempty_subsets(tail)) {
      const std::string name = fmt::format("separate-{}", join(cells, "-"));
      Board& all_apart = add(name);
      for (const std::string& cell : cells) {
        for (const char* route : {"via10", "via20", "via30"}) split_cell(all_apart, cell, {route});
      }
      // Each way to put the routes in two camps, named by the camp that lacks the rim.
      for (const Names& routes : nonempty_subsets({"via10", "via20", "via30"})) {
        if (cells.back() != "40" && routes.size() > 1) continue;  // The rim is not there.
        Board& board = add(fmt::format("{}-{}", name, join(routes, "-")));
        for (const std::string& cell : cells) split_cell(board, cell, routes);
      }
    }
    for (const std::string& cell : tail) add_blind_routes(cell);
  }

  // One route's pieces overlook those of one route, or the two overlook each other.
  void add_blind_routes(const std::string& cell) {
    for (const int spot : truth_.spots_of(cell)) {
      for (const int held : truth_.spots_of(cell)) {
        const std::string& mover = truth_.spots[spot].route;
        const std::string& holder = truth_.spots[held].route;
        add(fmt::format("{}-ignores-{}-on-{}", mover, holder, cell)).set_blocked(spot, held, false);
        if (spot >= held) continue;
        Board& board = add(fmt::format("{}-and-{}-share-{}", mover, holder, cell));
        board.set_blocked(spot, held, false);
        board.set_blocked(held, spot, false);
      }
    }
  }

  void add_wrong_shortcuts() {
    const Names corners = {"10", "20", "rim30"};
    const auto spot_of = [&](const std::string& cell) { return truth_.spots_of(cell).front(); };
    for (const Names& wrong : nonempty_subsets(corners)) {
      Board& missed = add(fmt::format("no-shortcut-at-{}", join(wrong, "-")));
      for (const std::string& cell : wrong) missed.spots[spot_of(cell)].shortcut.reset();
      Board& eager = add(fmt::format("turns-passing-{}", join(wrong, "-")));
      for (const std::string& cell : wrong) eager.spots[spot_of(cell)].turns_passing_pieces = true;
    }
    for (const std::string& corner : corners) {
      for (const std::string& other : corners) {
        if (other == corner) continue;
        add(fmt::format("{}-takes-shortcut-of-{}", corner, other)).spots[spot_of(corner)].shortcut =
            truth_.spots[spot_of(other)].shortcut;
      }
    }
    const int inner28 = spot_of("inner28");
    Board& board = add("shortcut-at-tail30");
    for (const int spot : truth_.spots_of("tail30")) board.spots[spot].shortcut = inner28;
    for (const int spot : truth_.spots_of("tail30")) {
      add("shortcut-at-tail30-" + truth_.spots[spot].route).spots[spot].shortcut = inner28;
    }
    Board& reversed = add("inner26-and-inner28-swapped");
    std::swap(reversed.spots[inner28].score, reversed.spots[spot_of("inner26")].score);
  }

  void add_wrong_finishes() {
    add("finish-holds-one-piece").set_blocked(kFinish, kFinish, true);
    set_cell_blocked(add("40-blocks-finish"), "finish", "40", true);
    set_cell_blocked(add("finish-blocks-40"), "40", "finish", true);
    for (const int score : {-1, 1, 40, 42}) {
      add(fmt::format("finish-scores-{}", score)).spots[kFinish].score = score;
    }
    add("finish-needs-exact-roll").overshoot = Overshoot::kForbidden;
    add("every-piece-stops-on-40").overshoot = Overshoot::kStopsOn40;
    add("finished-piece-uses-roll").finished_piece_may_move = true;
    Board& board = add("second-lap");
    for (const int spot : truth_.spots_of("40")) board.spots[spot].onward = kStart + 1;
  }

  // An answer is convex and non-decreasing in a cell's number. So a case that notices a number
  // that is 1 too high notices any higher one, and likewise for lower ones.
  void add_wrong_numbers() {
    for (const std::string& cell : cells_) {
      const std::vector<int> spots = truth_.spots_of(cell);
      const int right = truth_.spots[spots.front()].score;
      for (const int number : likely_misreadings(cell, right)) {
        Board& board = add(fmt::format("{}-read-as-{}", cell, number));
        for (const int spot : spots) board.spots[spot].score = number;
      }
      if (spots.size() == 1) continue;
      for (const int spot : spots) {
        for (const int number : {right - 1, right + 1}) {
          add(fmt::format("{}-{}-read-as-{}", cell, truth_.spots[spot].route, number))
              .spots[spot]
              .score = number;
        }
      }
    }
  }

  [[nodiscard]] std::set<int> likely_misreadings(const std::string& cell, int right) const {
    std::set<int> numbers = {0, right - 2, right - 1, right + 1, right + 2};
    for (const Spot& spot : truth_.spots) {
      for (const int next : {spot.onward, spot.shortcut.value_or(spot.onward)}) {
        if (spot.cell == cell) numbers.insert(truth_.spots[next].score);
        if (truth_.spots[next].cell == cell) numbers.insert(spot.score);
      }
    }
    return numbers;
  }

  void add_missing_cells() {
    for (int missing = 0; missing < std::ssize(truth_.spots); ++missing) {
      const Spot& gone = truth_.spots[missing];
      if (gone.score == 0) continue;
      for (Spot& spot : add(fmt::format("{}-lacks-{}", gone.route, gone.cell)).spots) {
        if (spot.onward == missing) spot.onward = gone.onward;
        if (spot.shortcut == missing) spot.shortcut = gone.onward;
      }
    }
  }

  Board truth_ = true_board();
  Names cells_ = numbered_cells(truth_);
  std::vector<Mistake> mistakes_;
};

}  // namespace

std::vector<Mistake> all_mistakes() { return Catalogue().list(); }

}  // namespace yut
