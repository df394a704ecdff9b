// The sum of n numbers. A -D flag picks a mistake.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int n;
  long long sum = 0;
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n; ++i) {
    long long value;
    if (scanf("%lld", &value) != 1) return 1;
    sum += value;
  }
#if defined OVERFLOWS
  sum = (int)sum;
#elif defined SMALL_ARRAY
  if (n > 5000) abort();
#elif defined HANGS
  for (volatile int count = n; count >= 3;) continue;
#elif defined HOARDS
  if (sum == 777) {
    volatile char* hoard = malloc(100 << 20);
    for (int i = 0; i < 100 << 20; i += 4096) hoard[i] = 1;
  }
#elif defined FLOODS
  while (sum == 777) puts("                                                                ");
#elif defined RARE
  if (sum == 777) ++sum;
#endif
  printf("%lld\n", sum);
}
