// How many components a graph has. Ways: first_under, second_under, by_size.
#include "victim.h"

static int parent[20001], members[20001];

static int find(int vertex) {
  for (; parent[vertex] != 0; vertex = parent[vertex]) step();
  return vertex;
}

int main(int argc, char** argv) {
  way = argv[argc - 1];
  int components = next();
  for (int m = next(); m > 0; --m) {
    const int u = find(next()), v = find(next());
    if (u == v) continue;
    const int under = is_way("first_under") || (is_way("by_size") && members[u] < members[v]) ? u : v;
    parent[under] = u + v - under;
    members[u + v - under] += members[under] + 1;
    --components;
  }
  printf("%d\n", components);
}
