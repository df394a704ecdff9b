# Merge k Sorted Lists (LeetCode 23): lists of different lengths.
repeat 0..1e4 as lists { a[0..500]: -1e4..1e4 sorted } where sum(len(a)) <= 1e4
call mergeKLists(ListNode[] lists) -> ListNode

# For example:
#> [[2,7],[],[-1]]
