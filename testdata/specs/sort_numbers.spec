# Sorting Numbers 2 (Baekjoon 2751): distinct values, one a line.
n: 1..1e6
repeat n { x: -1e6..1e6 distinct }

# For example:
#> 3
#> 7
#> -2
#> 0
