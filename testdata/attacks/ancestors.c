// The common ancestor of two vertices, in a tree given by edges or by parents.
// Ways: recursive (on a stack of 5,000 frames), few_levels, enough_levels.
#include "victim.h"

enum { kMost = 20001 };
static int up[15][kMost], depth[kMost], degree[kMost], neighbours[kMost];

// Peels leaves off. The xor of a leaf's neighbours is its parent.
static void read_edges(int n) {
  for (int i = 1; i < n; ++i) {
    const int u = next(), v = next();
    ++degree[u], ++degree[v], neighbours[u] ^= v, neighbours[v] ^= u;
  }
  for (int start = 2; start <= n; ++start) {
    for (int leaf = start; leaf != 1 && degree[leaf] == 1; leaf = up[0][leaf]) {
      up[0][leaf] = neighbours[leaf];
      --degree[leaf], --degree[up[0][leaf]], neighbours[up[0][leaf]] ^= leaf;
    }
  }
}

static int depth_of(int vertex) {
  if (vertex != 1 && depth[vertex] == 0) depth[vertex] = depth_of(up[0][vertex]) + 1;
  if (is_way("recursive") && depth[vertex] > 5000) {
    puts("out of stack");
    exit(0);
  }
  return depth[vertex];
}

static int common_ancestor(int a, int b, int levels) {
  if (depth_of(a) < depth_of(b)) return common_ancestor(b, a, levels);
  for (int level = levels - 1; level >= 0; --level) {
    if (depth[a] - (1 << level) >= depth[b]) a = up[level][a];
  }
  for (int level = levels - 1; level >= 0; --level) {
    if (up[level][a] != up[level][b]) a = up[level][a], b = up[level][b];
  }
  return a == b ? a : up[0][a];
}

int main(int argc, char** argv) {
  way = argv[argc - 1];
  const int has_edges = next(), n = next();
  if (has_edges) read_edges(n);
  for (int vertex = 2; !has_edges && vertex <= n; ++vertex) up[0][vertex] = next();
  for (int level = 1; level < 15; ++level) {
    for (int vertex = 1; vertex <= n; ++vertex)
      up[level][vertex] = up[level - 1][up[level - 1][vertex]];
  }
  const int a = next(), b = next();
  printf("%d\n", common_ancestor(a, b, is_way("few_levels") ? 14 : 15));
}
