# Dynamic Range Sum Queries (CSES): two kinds of query.
n: 1..2e5 q: 1..2e5
x[n]: 1..1e9
repeat q { "1" k: 1..n u: 1..1e9 | "2" a: 1..n b: a..n }

# For example:
#> 3 2
#> 7 8 9
#> 1 2 4
#> 2 1 3
