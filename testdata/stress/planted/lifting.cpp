// spec: n: 2..2e5 q: 1..2e5; repeat n-1 { u: 1..n v: 1..n } where tree(u, v); repeat q { a: 1..n b: 1..n }
// The distance between two vertices of a tree, by binary lifting.
#include <cstdio>
#include <utility>
#include <vector>

#ifdef MISTAKE
const int kLevels = 17;
#else
const int kLevels = 18;
#endif

int up[kLevels][200001], depth[200001];

int common_ancestor(int a, int b) {
  if (depth[a] < depth[b]) std::swap(a, b);
  for (int level = kLevels - 1; level >= 0; --level) {
    if (depth[a] - (1 << level) >= depth[b]) a = up[level][a];
  }
  for (int level = kLevels - 1; level >= 0; --level) {
    if (up[level][a] != up[level][b]) a = up[level][a], b = up[level][b];
  }
  return a == b ? a : up[0][a];
}

int main() {
  int n, q, a, b;
  std::scanf("%d %d", &n, &q);
  std::vector<std::vector<int>> neighbours(n + 1);
  for (int i = 1; i < n; ++i) {
    std::scanf("%d %d", &a, &b);
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }
  std::vector<int> order{1};
  for (int i = 0; i < n; ++i) {
    const int vertex = order[i];
    for (int level = 1; level < kLevels; ++level)
      up[level][vertex] = up[level - 1][up[level - 1][vertex]];
    for (const int child : neighbours[vertex]) {
      if (child == up[0][vertex]) continue;
      up[0][child] = vertex;
      depth[child] = depth[vertex] + 1;
      order.push_back(child);
    }
  }
  while (std::scanf("%d %d", &a, &b) == 2)
    std::printf("%d\n", depth[a] + depth[b] - 2 * depth[common_ancestor(a, b)]);
}
