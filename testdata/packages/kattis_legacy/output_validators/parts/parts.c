#include <stdio.h>
#include <stdlib.h>

#include "codes.h"

int main(int argc, char** argv) {
  int n, a, b;
  if (argc != 6 || fscanf(fopen(argv[1], "r"), "%d", &n) != 1) return 1;
  const int least = atoi(argv[5]);
  if (scanf("%d %d", &a, &b) == 2 && a >= least && b >= least && a + b == n) return ACCEPTED;
  char path[4096];
  snprintf(path, sizeof path, "%sjudgemessage.txt", argv[3]);
  fprintf(fopen(path, "w"), "these are not two parts of %d\n", n);
  return REJECTED;
}
