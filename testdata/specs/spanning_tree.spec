# Minimum spanning tree: a connected simple graph with weights.
n: 2..2e5 m: n-1..min(2e5, n*(n-1)/2)
repeat m { u: 1..n v: 1..n cost: 1..1e9 } where simple(u, v) connected(u, v)

# For example:
#> 3 3
#> 1 2 5
#> 2 3 1
#> 3 1 2
