# Making a Constellation (Baekjoon 4386): real coordinates.
n: 1..100
repeat n { x: 0.01..1000.00 y: 0.01..1000.00 }

# For example:
#> 2
#> 0.50 1.00
#> 12.25 3.10
