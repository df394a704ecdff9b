# Integer Triangle (Baekjoon 1932): rows that grow.
n: 1..500
repeat i in 1..n { row[i]: 0..9999 }

# For example:
#> 2
#> 4
#> 0 9
