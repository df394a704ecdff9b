// Mistake: takes the two cells marked 26 for one. It shows on about 1 input in 10,000.
#include <algorithm>
#include <array>
#include <cstdio>

namespace {

// A cell goes by its number, plus 100 where the rim has that number too.
constexpr int kRoutes[4][26] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 116, 19, 25, 130, 35, 40},
    {20, 122, 124, 25, 130, 35, 40},
    {30, 128, 27, 26, 25, 130, 35, 40}};  // The 26 should be 126.

struct Piece {
  int route = 0;
  int steps = 0;

  int cell() const { return kRoutes[route][steps]; }
};

std::array<int, 10> rolls;
std::array<Piece, 4> pieces;
int best = 0;

void play(int turn, int score) {
  best = std::max(best, score);
  if (turn == 10 || score + 40 * (10 - turn) <= best) return;
  for (Piece& piece : pieces) {
    const Piece from = piece;
    if (from.steps > 0 && from.cell() == 0) continue;
    Piece to = {from.route, from.steps + rolls[turn]};
    if (to.route == 0 && to.steps % 5 == 0 && to.steps < 20) to = {to.steps / 5, 0};
    const auto in_the_way = [&](Piece other) { return other.cell() == to.cell(); };
    if (to.cell() == 0 || std::none_of(pieces.begin(), pieces.end(), in_the_way)) {
      piece = to;
      play(turn + 1, score + to.cell() % 100);
      piece = from;
    }
    if (from.cell() == 0) break;  // The later pieces are on the start too.
  }
}

}  // namespace

int main() {
  for (int& roll : rolls) {
    if (std::scanf("%d", &roll) != 1) return 1;
  }
  play(0, 0);
  std::printf("%d\n", best);
}
