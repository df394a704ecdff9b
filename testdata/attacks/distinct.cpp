// How many values differ. Ways: plain, scrambled.
#include <unordered_set>

#include "victim.h"

struct CountedEqual {
  bool operator()(long one, long other) const {
    step();
    return one == other;
  }
};

int main(int, char** argv) {
  way = argv[1];
  std::unordered_set<long, std::hash<long>, CountedEqual> seen;
  for (int n = next(); n > 0; --n) seen.insert(next() ^ (is_way("plain") ? 0 : 0x2545F491));
  printf("%zu\n", seen.size());
}
