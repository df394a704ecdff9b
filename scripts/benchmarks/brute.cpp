// The largest sum of a run of values, by trying every run.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<long long> values(count);
  for (long long& value : values) std::cin >> value;
  long long best = values[0];
  for (int first = 0; first < count; ++first) {
    long long sum = 0;
    for (int last = first; last < count; ++last) best = std::max(best, sum += values[last]);
  }
  std::cout << best << '\n';
}
