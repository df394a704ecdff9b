# The usual Codeforces shape: many tests that share a limit.
t: 1..1e4
repeat t {
  n: 1..2e5 k: 1..n
  a[n]: 1..1e9
} where sum(n) <= 2e5
output { repeat t { best: 0..1e18 } }

# For example:
#> 2
#> 1 1
#> 5
#> 3 2
#> 1 2 3
