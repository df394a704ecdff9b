# Rotate Array (LeetCode 189): judged on its argument.
n: 1..1e5; nums[n]: -2147483648..2147483647; k: 0..1e5
call rotate(int[] nums, int k) -> nums

# For example:
#> [4,-4,0]
#> 2
