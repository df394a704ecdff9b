// Tries both directions and remembers nothing, which is too slow for the last group: 50 points.
#include <cstdio>
#include <string>
#include <vector>

namespace {

bool extend(std::string& walk, int at, int rope, const std::vector<int>& steps) {
  if (at < 0 || at > rope) return false;
  if (walk.size() == steps.size()) return true;
  const int step = steps[walk.size()];
  for (const char direction : {'L', 'R'}) {
    walk.push_back(direction);
    if (extend(walk, direction == 'L' ? at - step : at + step, rope, steps)) return true;
    walk.pop_back();
  }
  return false;
}

}  // namespace

int main() {
  int rope = 0;
  if (std::scanf("%*d %d", &rope) != 1) return 1;
  std::vector<int> steps;
  for (int step = 0; std::scanf("%d", &step) == 1;) steps.push_back(step);
  std::string walk;
  std::puts(extend(walk, 0, rope, steps) ? walk.c_str() : "IMPOSSIBLE");
}
