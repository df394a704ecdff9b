// spec: x: 1..1e18
// The square root, rounded down.
#include <math.h>
#include <stdio.h>

int main(void) {
  long long x;
  scanf("%lld", &x);
  long long root = (long long)sqrt(x);
#ifndef MISTAKE
  while (root * root > x) --root;
  while ((root + 1) * (root + 1) <= x) ++root;
#endif
  printf("%lld\n", root);
}
