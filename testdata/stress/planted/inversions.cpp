// spec: n: 1..2e5; a[n]: 1..1e9
// The number of pairs that are out of order. The reference is quadratic.
#include <algorithm>
#include <cstdio>
#include <vector>

#ifdef MISTAKE
int count_inversions(std::vector<int>& a, int low, int high) {
  if (high - low < 2) return 0;
  const int middle = (low + high) / 2;
  int count = count_inversions(a, low, middle) + count_inversions(a, middle, high);
  for (int left = low, right = middle; left < middle; ++left) {
    while (right < high && a[right] < a[left]) ++right;
    count += right - middle;
  }
  std::inplace_merge(a.begin() + low, a.begin() + middle, a.begin() + high);
  return count;
}
#else
long long count_inversions(std::vector<int>& a, int low, int high) {
  long long count = 0;
  for (int i = low; i < high; ++i) {
    for (int j = i + 1; j < high; ++j) count += a[j] < a[i];
  }
  return count;
}
#endif

int main() {
  int n;
  std::scanf("%d", &n);
  std::vector<int> a(n);
  for (int& value : a) std::scanf("%d", &value);
  std::printf("%lld\n", static_cast<long long>(count_inversions(a, 0, n)));
}
