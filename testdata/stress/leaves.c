// The number of a tree's leaves. With -DBINARY it is wrong if a vertex has four neighbours.
#include <stdio.h>

int degree[200001];

int main(void) {
  int n, vertex, leaves = 0;
  if (scanf("%d", &n) != 1) return 1;
  while (scanf("%d", &vertex) == 1) ++degree[vertex];
  for (vertex = 1; vertex <= n; ++vertex) {
    leaves += degree[vertex] == 1;
#ifdef BINARY
    leaves -= degree[vertex] > 3;
#endif
  }
  printf("%d\n", leaves);
}
