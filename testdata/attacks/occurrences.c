// How often the first 1,024 letters occur. Ways: wrapping, prime.
#include "victim.h"

static char s[20001];

static unsigned long long hash(const char* text) {
  const int wraps = is_way("wrapping");
  unsigned long long sum = 0;
  for (int i = 0; i < 1024; ++i)
    sum = wraps ? sum * 131 + text[i] : (sum * 131 + text[i]) % 1000000000000037;
  return sum;
}

int main(int argc, char** argv) {
  way = argv[argc - 1];
  if (scanf("%s", s) != 1) abort();
  const unsigned long long wanted = hash(s);
  int count = 0;
  for (int at = 0; s[at + 1023] != 0; ++at) count += hash(s + at) == wanted;
  printf("%d\n", count);
}
