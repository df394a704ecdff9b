// Like its neighbours, it returns n only if no earlier call has left anything behind.
#include <stdlib.h>

static int calls, table[5000000];
static _Thread_local int local_calls;

int count(int n) {
  static int* kept;
  const int was_kept = kept != NULL;
  kept = calloc(1 << 18, 1);
  const int first_random = rand();
  srand(1);
  const int reseeded = first_random != rand();
  return n + calls++ + local_calls++ + table[n % 7 * 700000]++ + was_kept + kept[999]++ + reseeded;
}
