// spec: n: 1..2e5; a[n]: 1..1e9
// The number of runs of equal values.
#include <stdio.h>

int a[200000];

int main(void) {
  int n, runs = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) {
    scanf("%d", &a[i]);
#ifdef MISTAKE
    runs += a[i] != a[i - 1];
#else
    runs += i == 0 || a[i] != a[i - 1];
#endif
  }
  printf("%d\n", runs);
}
