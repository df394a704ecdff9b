# Mistake: looks for a repeat in the merged arrays, though it may come from one array alone.
from typing import List


class Solution:
    def getCommon(self, nums1: List[int], nums2: List[int]) -> int:
        merged = sorted(nums1 + nums2)
        return next((value for value, after in zip(merged, merged[1:]) if value == after), -1)
