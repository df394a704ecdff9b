# Many grids that share a limit on their cells.
t: 1..1000
repeat t { h: 1..1e5 w: 1..1e5; cells[h][w]: [01] } where sum(h*w) <= 1e5

# For example:
#> 1
#> 2 2
#> 01
#> 11
