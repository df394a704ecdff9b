# A directed graph with no loop and no repeated edge. Opposite edges are allowed.
n: 2..1000 m: 1..1e4
repeat m { u: 1..n v: 1..n cost: 1..100 where u != v } where distinct(u, v)

# For example:
#> 2 2
#> 1 2 5
#> 2 1 7
