# Distinct points on a board. There can be as many as it has cells.
n: 2..2000 k: 2..1e5
repeat k { x: 1..n y: 1..n } where distinct(x, y)

# For example:
#> 3 2
#> 1 3
#> 3 1
