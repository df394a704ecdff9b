# A balanced bracket sequence, and a prime modulus.
n: 2..1e5 p: 2..1e9 prime
s[n]: [()] balanced

# For example:
#> 6 7
#> (())()
