/* Reads n and n numbers, and works as long as -DWORK says. */
#include <stdio.h>

static volatile unsigned sink;
static int a[1 << 20];

static void spin(long long steps) {
  for (long long step = 0; step < steps; ++step) sink = sink * 31 + 1;
}

int main(void) {
  long long n = 0, descents = 0;
  if (scanf("%lld", &n) != 1) return 1;
  for (int i = 0; i < n && scanf("%d", &a[i]) == 1; ++i) descents += i > 0 && a[i] < a[i - 1];
  spin(WORK);
  printf("%lld\n", descents);
  return 0;
}
