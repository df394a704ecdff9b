// Too slow: std::find walks the whole set for each value, where the set's own find would not.
#include <algorithm>
#include <set>
#include <vector>

class Solution {
 public:
  int getCommon(std::vector<int>& nums1, std::vector<int>& nums2) {
    const std::set<int> others(nums2.begin(), nums2.end());
    for (const int value : nums1) {
      if (std::find(others.begin(), others.end(), value) != others.end()) return value;
    }
    return -1;
  }
};
