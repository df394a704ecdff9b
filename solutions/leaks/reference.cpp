// Finds each leak by a binary search of at most 20 readings.
#include <cstdio>
#include <cstdlib>

namespace {

int read_number() {
  int number = 0;
  if (std::scanf("%d", &number) != 1) std::exit(0);
  return number;
}

// The first section at whose end the meter shows at least `leaks`.
int find_leak(int leaks, int low, int high) {
  while (low < high) {
    const int middle = (low + high) / 2;
    std::printf("? %d\n", middle);
    std::fflush(stdout);
    if (read_number() >= leaks) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

}  // namespace

int main() {
  const int length = read_number();
  const int first = find_leak(1, 1, length - 1);
  const int second = find_leak(2, first + 1, length);
  std::printf("! %d %d\n", first, second);
}
