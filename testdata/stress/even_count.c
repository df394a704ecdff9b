// A validator that wants an even n.
#include <stdio.h>

int main(void) {
  int n;
  if (scanf("%d", &n) == 1 && n % 2 == 0) return 0;
  fputs("n is odd\n", stderr);
  return 1;
}
