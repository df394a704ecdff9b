// Searches the moves depth first, and leaves a branch that cannot beat the best game so far.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>

namespace {

constexpr int kTurns = 10;
constexpr int kFaces = 5;
constexpr int kPieces = 4;
constexpr int kCells = 33;
constexpr int kStart = 0;
constexpr int kFinish = 32;

// Cells 1 to 20 are the rim, 21 to 28 the shortcuts and 29 to 31 the tail.
constexpr std::array<int, kCells> kScore = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20,
                                            22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 13,
                                            16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
constexpr std::array<int, kCells> kNext = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11,
                                           12, 13, 14, 15, 16, 17, 18, 19, 20, 32, 22,
                                           23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};

constexpr int first_step(int cell) {
  if (cell == 5) return 21;
  if (cell == 10) return 24;
  if (cell == 15) return 26;
  return kNext[cell];
}

constexpr auto kLanding = [] {
  std::array<std::array<int, kCells>, kFaces + 1> landing{};
  for (int from = 0; from < kCells; ++from) {
    landing[1][from] = first_step(from);
    for (int roll = 2; roll <= kFaces; ++roll) landing[roll][from] = kNext[landing[roll - 1][from]];
  }
  return landing;
}();

class Search {
 public:
  explicit Search(const std::array<int, kTurns>& rolls) : rolls_(rolls) {
    for (int turn = kTurns - 1; turn >= 0; --turn) {
      for (int from = 0; from < kFinish; ++from) {
        const int to = kLanding[rolls[turn]][from];
        gain_[turn][from] =
            std::max(gain_[turn + 1][from], kScore[to] - kPrice + gain_[turn + 1][to]);
      }
    }
  }

  int best_score() {
    play(0, 0, 0);
    return best_;
  }

 private:
  // Let each piece buy any rolls it likes, at this price, as if it were alone. A real game sells
  // each roll once, so it scores at most the pieces' gains plus the price of the rolls left.
  static constexpr int kPrice = 30;

  int ceiling(int turn) const {
    int total = kPrice * (kTurns - turn);
    for (const int cell : pieces_) total += gain_[turn][cell];
    return total;
  }

  void play(int turn, int score, std::uint64_t occupied) {
    if (score + ceiling(turn) <= best_) return;
    if (turn == kTurns) {
      best_ = score;
      return;
    }
    for (int& piece : pieces_) {
      const int from = piece;
      const int to = kLanding[rolls_[turn]][from];
      if (from != kFinish && (to == kFinish || (occupied >> to & 1) == 0)) {
        piece = to;
        play(turn + 1, score + kScore[to], (occupied & ~(1ULL << from)) | 1ULL << to);
        piece = from;
      }
      if (from == kStart) break;  // The later pieces wait there too, and would play the same.
    }
  }

  std::array<int, kTurns> rolls_;
  std::array<std::array<int, kCells>, kTurns + 1> gain_{};
  std::array<int, kPieces> pieces_{};
  int best_ = 0;
};

}  // namespace

int main() {
  std::array<int, kTurns> rolls{};
  for (int& roll : rolls) {
    if (std::scanf("%d", &roll) != 1) return 1;
  }
  std::printf("%d\n", Search(rolls).best_score());
}
