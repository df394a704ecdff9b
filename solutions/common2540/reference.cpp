// Walks both arrays at once, always stepping past the smaller value.
#include <vector>

class Solution {
 public:
  int getCommon(std::vector<int>& nums1, std::vector<int>& nums2) {
    auto first = nums1.begin();
    auto second = nums2.begin();
    while (first != nums1.end() && second != nums2.end()) {
      if (*first == *second) return *first;
      ++(*first < *second ? first : second);
    }
    return -1;
  }
};
