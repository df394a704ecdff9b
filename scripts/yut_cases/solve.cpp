#include "scripts/yut_cases/solve.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <unordered_map>

namespace yut {
namespace {

// Sorted, because the pieces are alike.
using Pieces = std::array<std::uint8_t, 4>;

// Stays negative whatever ten moves add to it.
constexpr Score kStuck = -10'000;

// Calls `visit(pieces afterwards, points)` for each way to play the roll.
template <typename Visit>
void for_each_move(const Board& board, const Pieces& pieces, int roll, Visit visit) {
  for (std::size_t mover = 0; mover < pieces.size(); ++mover) {
    if (mover > 0 && pieces[mover] == pieces[mover - 1]) continue;
    std::uint64_t occupied = 0;
    for (std::size_t other = 0; other < pieces.size(); ++other) {
      if (other != mover) occupied |= std::uint64_t{1} << pieces[other];
    }
    if (const std::optional<int> to = board.landing(pieces[mover], roll, occupied)) {
      Pieces moved = pieces;
      moved[mover] = static_cast<std::uint8_t>(*to);
      std::ranges::sort(moved);
      visit(moved, board.spots[*to].score);
    } else if (board.blocked_move_uses_roll && pieces[mover] != kFinish) {
      visit(pieces, 0);
    }
  }
}

Score best_from(const Board& board, const Rolls& rolls, int turn, const Pieces& pieces) {
  if (turn == kTurns) return 0;
  Score best = kStuck;
  for_each_move(board, pieces, rolls[turn], [&](const Pieces& moved, int points) {
    best = std::max(best, static_cast<Score>(points + best_from(board, rolls, turn + 1, moved)));
  });
  return best;
}

// Early turns have few positions and late ones have few rolls left, so a table for each position
// over all the rolls still to come adds up to only a few times the number of inputs.
class ScoreTables {
 public:
  explicit ScoreTables(const Board& board) : board_(board) {}

  std::vector<Score> make(int turn, const Pieces& pieces) {
    std::size_t block = 1;
    for (int later = turn + 1; later < kTurns; ++later) block *= kFaces;
    std::vector<Score> table(kFaces * block, kStuck);
    for (int roll = 1; roll <= kFaces; ++roll) {
      Score* best = &table[(roll - 1) * block];
      for_each_move(board_, pieces, roll, [&](const Pieces& moved, int points) {
        const Score* rest = find(turn + 1, moved).data();
        for (std::size_t i = 0; i < block; ++i) {
          best[i] = std::max(best[i], static_cast<Score>(points + rest[i]));
        }
      });
    }
    return table;
  }

 private:
  const std::vector<Score>& find(int turn, const Pieces& pieces) {
    if (turn == kTurns) return game_over_;
    std::vector<Score>& table = tables_[turn][std::bit_cast<std::uint32_t>(pieces)];
    if (table.empty()) table = make(turn, pieces);
    return table;
  }

  const Board& board_;
  std::array<std::unordered_map<std::uint32_t, std::vector<Score>>, kTurns> tables_;
  std::vector<Score> game_over_ = {0};
};

}  // namespace

Rolls rolls_of(std::size_t input) {
  Rolls rolls{};
  for (int turn = kTurns - 1; turn >= 0; --turn, input /= kFaces) {
    rolls[turn] = static_cast<int>(input % kFaces) + 1;
  }
  return rolls;
}

Score best_score(const Board& board, const Rolls& rolls) { return best_from(board, rolls, 0, {}); }

std::vector<Score> all_best_scores(const Board& board) { return ScoreTables(board).make(0, {}); }

}  // namespace yut
