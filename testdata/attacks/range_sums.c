// The total of some sums of ranges. Ways: each_element, prefixes.
#include "victim.h"

static long prefix[20001];

int main(int argc, char** argv) {
  way = argv[argc - 1];
  const int n = next();
  for (int i = 1; i <= n; ++i) prefix[i] = prefix[i - 1] + next();
  long total = 0;
  for (int q = next(); q > 0; --q) {
    const int left = next(), right = next();
    for (int i = left; is_way("each_element") && i <= right; ++i) step();
    total += prefix[right] - prefix[left - 1];
  }
  printf("%ld\n", total);
}
