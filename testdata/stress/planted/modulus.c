// spec: n: 2..1e6
// How many numbers of n digits from 1 to 9 have no two neighbours that differ by more than one.
#include <stdio.h>
#include <string.h>

const long long kModulus = 998244353;

int main(void) {
  int n;
  long long ways[11] = {0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0}, next[11] = {0}, total = 0;
  scanf("%d", &n);
  while (--n > 0) {
    // As slow as the same loop is in Python.
    for (volatile int wait = 0; wait < 2000; ++wait) continue;
    for (int d = 1; d <= 9; ++d) next[d] = (ways[d - 1] + ways[d] + ways[d + 1]) % kModulus;
    memcpy(ways, next, sizeof ways);
  }
  for (int d = 1; d <= 9; ++d) total += ways[d];
#ifndef MISTAKE
  total %= kModulus;
#endif
  printf("%lld\n", total);
}
