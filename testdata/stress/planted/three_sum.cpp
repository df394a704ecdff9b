// spec: n: 3..100 x: 1..3e9; a[n]: 1..1e9
// Whether three of the values add up to x.
#include <cstdio>
#include <vector>

#ifdef MISTAKE
using Sum = int;
#else
using Sum = long long;
#endif

int main() {
  int n;
  long long x;
  std::scanf("%d %lld", &n, &x);
  std::vector<int> a(n);
  for (int& value : a) std::scanf("%d", &value);
  bool found = false;
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < i; ++j) {
      for (int k = 0; k < j; ++k) found |= static_cast<Sum>(0LL + a[i] + a[j] + a[k]) == x;
    }
  }
  std::puts(found ? "Yes" : "No");
}
