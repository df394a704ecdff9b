# Maximum Subarray Sum (CSES): an array.
n: 1..2e5
a[n]: -1e9..1e9

# For example:
#> 4
#> 2 -5 3 1
