# Coloured Paper (Baekjoon 2630): the side is a power of two, since it divides one.
n: 2..128 where 128 % n == 0
paper[n][n]: 0..1

# For example:
#> 2
#> 0 1
#> 1 1
