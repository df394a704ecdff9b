# A+B - 5 (Baekjoon 10952): a line ends the input.
repeat 1..* { a: 1..9 b: 1..9 } until "0 0"

# For example:
#> 4 4
#> 1 9
#> 0 0
