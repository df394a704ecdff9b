// Tries every piece on every roll, walking cell by cell on a board of named cells.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace {

struct Cell {
  int score = 0;
  const Cell* onward = nullptr;  // Only the finish has none.
  const Cell* shortcut = nullptr;
};

// A name is the cell's number, with a letter where the rim has that number too.
std::map<std::string, Cell> draw_board() {
  std::map<std::string, Cell> board;
  for (const char* road :
       {"start 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 finish", "10 13 16a 19 25",
        "20 22b 24b 25", "30 28c 27 26c 25", "25 30t 35 40"}) {
    std::istringstream names(road);
    Cell* previous = nullptr;
    for (std::string name; names >> name;) {
      Cell& cell = board[name];
      cell.score = std::atoi(name.c_str());
      if (previous != nullptr) (previous->onward ? previous->shortcut : previous->onward) = &cell;
      previous = &cell;
    }
  }
  return board;
}

const Cell* walk(const Cell* cell, int roll) {
  for (int step = 0; step < roll && cell->onward != nullptr; ++step) {
    cell = step == 0 && cell->shortcut != nullptr ? cell->shortcut : cell->onward;
  }
  return cell;
}

int best_score(const std::vector<int>& rolls, std::size_t turn, std::vector<const Cell*>& pieces) {
  if (turn == rolls.size()) return 0;
  int best = 0;
  for (const Cell*& piece : pieces) {
    const Cell* from = piece;
    if (from->onward == nullptr) continue;
    const Cell* to = walk(from, rolls[turn]);
    if (to->onward != nullptr && std::count(pieces.begin(), pieces.end(), to) > 0) continue;
    piece = to;
    best = std::max(best, to->score + best_score(rolls, turn + 1, pieces));
    piece = from;
  }
  return best;
}

}  // namespace

int main() {
  std::vector<int> rolls;
  for (int roll = 0; std::scanf("%d", &roll) == 1;) rolls.push_back(roll);
  const std::map<std::string, Cell> board = draw_board();
  std::vector<const Cell*> pieces(4, &board.at("start"));
  std::printf("%d\n", best_score(rolls, 0, pieces));
}
