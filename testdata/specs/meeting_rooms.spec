# Meeting Rooms (Baekjoon 1931): intervals.
n: 1..1e5
repeat n { start: 0..2147483647 end: start..2147483647 }

# For example:
#> 2
#> 0 5
#> 5 5
