// Prints a game decided by at most one point, where any slip in scoring changes the winner.
// Usage: close_game SEED    (the seed also picks the winner and the length)
#include <array>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

namespace {

int score(const std::vector<int>& pins) {
  int total = 0;
  int doubled_turns = 0;
  for (const int hit : pins) {
    total += doubled_turns > 0 ? 2 * hit : hit;
    doubled_turns = hit == 10 ? 2 : doubled_turns - 1;
  }
  return total;
}

void print(const std::vector<int>& pins) {
  for (std::size_t turn = 0; turn < pins.size(); ++turn) {
    std::printf("%c%d", turn == 0 ? '[' : ',', pins[turn]);
  }
  std::puts("]");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const unsigned long seed = std::strtoul(argv[1], nullptr, 10);
  std::mt19937 random(seed);
  const auto throw_ball = [&] { return random() % 4 == 0 ? 10 : static_cast<int>(random() % 10); };
  const int lead = static_cast<int>(seed % 3) - 1;
  const std::size_t turns = std::array{1000, 8, 40, 999}[seed % 4];

  std::vector<int> first(turns);
  std::vector<int> second(turns);
  for (int& hit : first) hit = throw_ball();
  for (int& hit : second) hit = throw_ball();
  const auto gap = [&] { return std::abs(score(first) - score(second) - lead); };
  for (int before = gap(); before != 0; before = gap()) {
    std::vector<int>& player = random() % 2 == 0 ? first : second;
    int& hit = player[random() % turns];
    const int old = hit;
    hit = throw_ball();
    if (gap() > before) hit = old;
  }
  print(first);
  print(second);
}
