// Each program here solves one problem in several ways, and its argument names the way. It counts
// its steps, so that being too slow does not depend on the machine.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char* way;

static int is_way(const char* name) { return strcmp(way, name) == 0; }

static void step(void) {
  static long steps;
  if (++steps < 4000000) return;
  puts("too many steps");
  exit(0);
}

static int next(void) {
  int number;
  if (scanf("%d", &number) != 1) abort();
  return number;
}
