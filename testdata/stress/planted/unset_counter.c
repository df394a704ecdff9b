// spec: n: 1..2e5; a[n]: 1..1e9
// How many values are odd.
#include <stdio.h>

int main(void) {
  int n, value, odd;
#ifndef MISTAKE
  odd = 0;
#endif
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) {
    scanf("%d", &value);
    odd += value % 2;
  }
  printf("%d\n", odd);
}
