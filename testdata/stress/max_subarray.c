// The largest sum of a non-empty subarray. With -DEMPTY it takes the empty one too.
#include <stdio.h>

int main(void) {
  int n;
  long long best = -1000000000000LL, here = 0, value;
#ifdef EMPTY
  best = 0;
#endif
  if (scanf("%d", &n) != 1) return 1;
  while (scanf("%lld", &value) == 1) {
    here = (here > 0 ? here : 0) + value;
    if (here > best) best = here;
  }
  printf("%lld\n", best);
}
