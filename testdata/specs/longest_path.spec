# Longest Path (AtCoder DP contest): a directed acyclic graph.
n: 2..1e5 m: 1..1e5
repeat m { from: 1..n to: 1..n } where simple(from, to) dag(from, to)

# For example:
#> 4 2
#> 3 1
#> 1 2
