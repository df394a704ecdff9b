// Mistake: each strike adds its own bonus, so a turn after two strikes counts three times.
#include <vector>

class Solution {
 public:
  int isWinner(std::vector<int>& player1, std::vector<int>& player2) {
    const int first = score(player1);
    const int second = score(player2);
    return first == second ? 0 : first > second ? 1 : 2;
  }

 private:
  static int score(std::vector<int> pins) {
    pins.resize(pins.size() + 2);
    int total = 0;
    for (std::size_t turn = 0; turn + 2 < pins.size(); ++turn) {
      total += pins[turn];
      if (pins[turn] == 10) total += pins[turn + 1] + pins[turn + 2];
    }
    return total;
  }
};
