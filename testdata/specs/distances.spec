# A table of distances, with zeros on the diagonal only.
n: 2..100
d[n][n]: 1..1e6 where symmetric(d) diagonal(d, 0)

# For example:
#> 2
#> 0 6
#> 6 0
