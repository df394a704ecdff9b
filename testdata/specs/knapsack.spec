# Knapsack 1 (AtCoder DP contest): rows bounded by an earlier value.
n: 1..100 capacity: 1..1e5
repeat n { weight: 1..capacity value: 1..1e9 }

# For example:
#> 2 9
#> 4 10
#> 6 25
