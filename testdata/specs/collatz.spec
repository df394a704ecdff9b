# Weird Algorithm (CSES): one number.
n: 1..1e6

# For example:
#> 6
