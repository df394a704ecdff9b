# Tree (Baekjoon 1068): parents in any order, with -1 for the root.
n: 1..50
parent[i in 0..n-1]: -1..n-1 where forest(parent) count(parent, -1) == 1
erased: 0..n-1

# For example:
#> 4
#> 2 2 -1 0
#> 1
