# Minimum Common Value (LeetCode 2540): two sorted arrays.
n: 1..1e5; nums1[n]: 1..1e9 sorted
m: 1..1e5; nums2[m]: 1..1e9 sorted
call getCommon(int[] nums1, int[] nums2) -> int

# For example:
#> [1,5,5]
#> [5]
