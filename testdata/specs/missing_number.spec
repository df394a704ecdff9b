# Missing Number (CSES): all but one of 1..n.
n: 2..2e5
a[n-1]: 1..n distinct

# For example:
#> 4
#> 4 1 2
