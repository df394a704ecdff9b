// Scores each turn by looking back at the two turns before it.
#include <vector>

class Solution {
 public:
  int isWinner(std::vector<int>& player1, std::vector<int>& player2) {
    const int lead = score(player1) - score(player2);
    if (lead == 0) return 0;
    return lead > 0 ? 1 : 2;
  }

 private:
  static int score(const std::vector<int>& pins) {
    int total = 0;
    for (std::size_t turn = 0; turn < pins.size(); ++turn) {
      const bool doubled =
          (turn >= 1 && pins[turn - 1] == 10) || (turn >= 2 && pins[turn - 2] == 10);
      total += doubled ? 2 * pins[turn] : pins[turn];
    }
    return total;
  }
};
