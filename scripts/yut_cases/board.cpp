#include "scripts/yut_cases/board.h"

#include <initializer_list>

namespace yut {
namespace {

void add_route(Board& board, const std::string& route, std::initializer_list<std::string> cells) {
  for (const std::string& cell : cells) {
    const std::size_t digits = cell.find_first_of("0123456789");
    board.spots.push_back({.cell = cell,
                           .route = route,
                           .score = digits == std::string::npos ? 0 : std::stoi(&cell[digits]),
                           .onward = static_cast<int>(board.spots.size()) + 1});
  }
  board.spots.back().onward = kFinish;
}

void add_shortcut(Board& board, std::string_view corner, const std::string& route,
                  std::initializer_list<std::string> cells) {
  board.spots[board.spots_of(corner).front()].shortcut = static_cast<int>(board.spots.size());
  add_route(board, route, cells);
}

}  // namespace

std::vector<int> Board::spots_of(std::string_view cell) const {
  std::vector<int> found;
  for (int spot = 0; spot < std::ssize(spots); ++spot) {
    if (spots[spot].cell == cell) found.push_back(spot);
  }
  return found;
}

void Board::set_blocked(int landing, int holder, bool blocked) {
  const std::uint64_t bit = std::uint64_t{1} << holder;
  std::uint64_t& bits = spots[landing].blocked_by;
  bits = blocked ? bits | bit : bits & ~bit;
}

std::optional<int> Board::landing(int from, int roll, std::uint64_t occupied) const {
  if (from == kFinish) return finished_piece_may_move ? std::optional(kFinish) : std::nullopt;
  int at = from;
  for (int step = 0; step < roll; ++step) {
    const Spot& spot = spots[at];
    if (at == kFinish && overshoot == Overshoot::kForbidden) return std::nullopt;
    if (step > 0 && spot.cell == "40" && overshoot == Overshoot::kStopsOn40) break;
    if (step > 0 && !pieces_may_jump && (spot.blocked_by & occupied) != 0) return std::nullopt;
    at = spot.shortcut && (step == 0 || spot.turns_passing_pieces) ? *spot.shortcut : spot.onward;
  }
  if ((spots[at].blocked_by & occupied) != 0) return std::nullopt;
  return at;
}

Board true_board() {
  Board board;
  add_route(board, "rim", {"start", "2",  "4",  "6",     "8",     "10",    "12",    "14",
                           "rim16", "18", "20", "rim22", "rim24", "rim26", "rim28", "rim30",
                           "32",    "34", "36", "38",    "40",    "finish"});
  add_shortcut(board, "10", "via10", {"13", "inner16", "19", "25", "tail30", "35", "40"});
  add_shortcut(board, "20", "via20", {"inner22", "inner24", "25", "tail30", "35", "40"});
  add_shortcut(board, "rim30", "via30", {"inner28", "27", "inner26", "25", "tail30", "35", "40"});
  for (int spot = 0; spot < std::ssize(board.spots); ++spot) {
    if (spot == kStart || spot == kFinish) continue;
    for (const int twin : board.spots_of(board.spots[spot].cell))
      board.set_blocked(spot, twin, true);
  }
  return board;
}

}  // namespace yut
