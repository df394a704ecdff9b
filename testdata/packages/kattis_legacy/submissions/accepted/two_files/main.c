#include <stdio.h>

int half(int n);

int main(void) {
  int n;
  if (scanf("%d", &n) == 1) printf("%d %d\n", half(n), n - half(n));
}
