// The total of a queue's sums, as asked between pushes and pops. Ways: each_element, running.
#include "victim.h"

static int queue[20000];

int main(int argc, char** argv) {
  way = argv[argc - 1];
  long total = 0, sum = 0;
  for (int count = next(), front = 0, back = 0; count > 0; --count) {
    const int kind = next();
    if (kind == 1) sum -= queue[front++];
    if (kind == 2) sum += queue[back++] = next();
    if (kind == 3 && is_way("running")) total += sum;
    for (int at = front; kind == 3 && is_way("each_element") && at < back; ++at) {
      step();
      total += queue[at];
    }
  }
  printf("%ld\n", total);
}
