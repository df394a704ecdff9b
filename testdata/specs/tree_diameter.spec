# Tree Diameter (CSES): a tree.
n: 1..2e5
repeat n-1 { u: 1..n v: 1..n } where tree(u, v)

# For example:
#> 4
#> 1 2
#> 3 2
#> 2 4
