// The largest sum of a run of values, in one pass.
#include <algorithm>
#include <climits>
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long best = LLONG_MIN;
  for (long long value = 0, ending_here = 0; std::cin >> value;) {
    ending_here = std::max(ending_here, 0LL) + value;
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
