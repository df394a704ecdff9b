# Building Roads (CSES): a simple graph, here with the lower end first.
n: 2..1e5 m: 1..2e5
repeat m { a: 1..n b: 1..n where a < b } where simple(a, b)

# For example:
#> 5 2
#> 1 4
#> 2 4
