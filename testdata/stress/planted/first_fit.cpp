// spec: n: 1..12 room: 1..1e9; size[n]: 1..room
// The fewest bins that hold all items.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

#ifdef MISTAKE
int fewest_bins(std::vector<long long> sizes, long long room) {
  std::sort(sizes.rbegin(), sizes.rend());
  std::vector<long long> bins;
  for (const long long size : sizes) {
    std::size_t bin = 0;
    while (bin < bins.size() && bins[bin] + size > room) ++bin;
    if (bin == bins.size()) bins.push_back(0);
    bins[bin] += size;
  }
  return bins.size();
}
#else
int fewest_bins(std::vector<long long> sizes, long long room) {
  // For each set of items: its bins, and how full the last one is.
  std::vector<std::pair<int, long long>> best(1 << sizes.size(), {99, 0});
  best[0] = {1, 0};
  for (std::size_t set = 0; set < best.size(); ++set) {
    const auto [bins, used] = best[set];
    for (std::size_t item = 0; item < sizes.size(); ++item) {
      if (set >> item & 1) continue;
      const bool fits = used + sizes[item] <= room;
      auto& next = best[set | 1 << item];
      next = std::min(next, {bins + !fits, fits ? used + sizes[item] : sizes[item]});
    }
  }
  return best.back().first;
}
#endif

int main() {
  int n;
  long long room;
  std::scanf("%d %lld", &n, &room);
  std::vector<long long> sizes(n);
  for (long long& size : sizes) std::scanf("%lld", &size);
  std::printf("%d\n", fewest_bins(sizes, room));
}
