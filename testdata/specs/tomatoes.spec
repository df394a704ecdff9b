# Tomato (Baekjoon 7576): a grid of integers, width first.
w: 2..1000 h: 2..1000
box[h][w]: -1..1

# For example:
#> 3 2
#> 0 -1 1
#> 0 0 0
