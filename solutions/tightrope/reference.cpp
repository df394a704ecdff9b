// Works out from the last step backwards where the act can still be finished, then walks it.
#include <cstdio>
#include <string>
#include <vector>

int main() {
  int count = 0;
  int rope = 0;
  if (std::scanf("%d %d", &count, &rope) != 2) return 1;
  std::vector<int> steps(count);
  for (int& step : steps) {
    if (std::scanf("%d", &step) != 1) return 1;
  }

  std::vector<std::vector<bool>> can_finish(count + 1, std::vector<bool>(rope + 1, true));
  const auto safe = [&](int done, int at) { return at >= 0 && at <= rope && can_finish[done][at]; };
  for (int done = count - 1; done >= 0; --done) {
    for (int at = 0; at <= rope; ++at) {
      can_finish[done][at] = safe(done + 1, at - steps[done]) || safe(done + 1, at + steps[done]);
    }
  }
  if (!can_finish[0][0]) {
    std::puts("IMPOSSIBLE");
    return 0;
  }

  std::string walk;
  for (int done = 0, at = 0; done < count; ++done) {
    const bool right = safe(done + 1, at + steps[done]);
    walk += right ? 'R' : 'L';
    at += right ? steps[done] : -steps[done];
  }
  std::puts(walk.c_str());
}
