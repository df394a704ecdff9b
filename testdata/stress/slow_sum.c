// The sum of n numbers, which never comes if there are more than 40.
#include <stdio.h>

int main(void) {
  int n;
  long long sum = 0, value;
  if (scanf("%d", &n) != 1) return 1;
  for (volatile int count = n; count > 40;) continue;
  while (scanf("%lld", &value) == 1) sum += value;
  printf("%lld\n", sum);
}
