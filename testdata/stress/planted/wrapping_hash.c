// spec: n: 1..2e5; s[n]: [a-z]
// How many prefixes are palindromes.
#include <stdio.h>

#ifdef MISTAKE
typedef unsigned long long Hash;
#define REDUCE(x) (x)
#else
typedef unsigned __int128 Hash;
#define REDUCE(x) ((x) % ((1ULL << 61) - 1))
#endif

char s[200001];

int main(void) {
  int n, count = 0;
  scanf("%d %s", &n, s);
  Hash forward = 0, backward = 0, power = 1;
  for (int i = 0; i < n; ++i) {
    forward = REDUCE(forward * 911382323 + s[i]);
    backward = REDUCE(backward + power * s[i]);
    power = REDUCE(power * 911382323);
    count += forward == backward;
  }
  printf("%d\n", count);
}
