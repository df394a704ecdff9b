// Prints a long walk across the longest rope, which a wrong turn spoils only much later.
// Usage: planted SEED    (a seed divisible by 4 ends it with steps that no walk can take)
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

int main(int argc, char** argv) {
  constexpr int kSteps = 1000;
  constexpr int kRope = 1000;
  if (argc < 2) return 2;
  const unsigned long seed = std::strtoul(argv[1], nullptr, 10);
  std::mt19937 random(seed);

  std::vector<int> steps;
  for (int at = 0; steps.size() < kSteps;) {
    // Now and then it visits an end and crosses the whole rope, which few walks are placed for.
    const bool crossing = steps.size() % 50 >= 48;
    const int to = crossing ? (at == 0 ? kRope : 0) : 1 + static_cast<int>(random() % (kRope - 1));
    if (to != at) steps.push_back(std::abs(to - at));
    at = to;
  }
  if (seed % 4 == 0) {
    steps[kSteps - 3] = kRope;
    steps[kSteps - 2] = 1;
  }

  std::printf("%d %d\n", kSteps, kRope);
  for (int i = 0; i < kSteps; ++i) std::printf("%d%c", steps[i], i + 1 < kSteps ? ' ' : '\n');
}
