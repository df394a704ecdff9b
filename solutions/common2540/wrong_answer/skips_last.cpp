// Mistake: the binary search takes the last index for the end, and so never sees the last value.
#include <algorithm>
#include <vector>

class Solution {
 public:
  int getCommon(std::vector<int>& nums1, std::vector<int>& nums2) {
    for (const int value : nums1) {
      if (std::binary_search(nums2.begin(), nums2.end() - 1, value)) return value;
    }
    return -1;
  }
};
