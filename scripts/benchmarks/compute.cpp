// A fixed amount of arithmetic and memory traffic.
#include <vector>

int main() {
  std::vector<unsigned> table(1 << 18);
  unsigned state = 1;
  for (int step = 0; step < 20'000'000; ++step) {
    state = state * 1664525 + 1013904223;
    table[state >> 14] += state;
  }
  return table[1] == 1 ? 1 : 0;
}
