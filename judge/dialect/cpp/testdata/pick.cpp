#include <vector>
int pick(std::vector<int> a) {
  return a[a.size()];  // index
}
