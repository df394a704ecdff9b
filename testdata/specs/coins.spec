# Coins with distinct values in rising order, and a target.
n: 1..100 target: 1..1e6
coins[n]: 1..1e6 increasing
output { "-1" | fewest: 1..target }

# For example:
#> 3 11
#> 1 4 6
