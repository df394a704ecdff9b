# Minimum Height Trees (LeetCode 310): a tree as a list of edges.
n: 1..2e4
repeat n-1 as edges { a: 0..n-1 b: 0..n-1 } where tree(a, b)
call findMinHeightTrees(int n, int[][] edges) -> int[]

# For example:
#> 3
#> [[0,2],[2,1]]
