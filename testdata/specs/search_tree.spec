# Kth Smallest Element in a BST (LeetCode 230): a search tree.
n: 1..1e4; root[n]: 0..1e4 increasing; k: 1..n
call kthSmallest(TreeNode root, int k) -> int

# For example:
#> [5,2,8,null,4]
#> 3
