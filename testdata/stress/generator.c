// From 1 to 50 numbers, each 1e9; the seed decides how many.
#include <stdio.h>
#include <stdlib.h>

int main(int count, char** arguments) {
  const int n = 1 + atoi(arguments[count - 1]) * 37 % 50;
  printf("%d\n", n);
  for (int i = 0; i < n; ++i) printf("1000000000%c", i + 1 < n ? ' ' : '\n');
}
