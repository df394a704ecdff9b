# A tree given by parents, each of which comes before its child.
n: 1..2e5
boss[i in 2..n]: 1..i-1

# For example:
#> 4
#> 1 2 2
