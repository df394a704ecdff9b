# Marble Escape 2 (Baekjoon 13460): a board with a wall around it.
h: 3..10 w: 3..10
g[h][w]: [.#ORB] where border(g, '#') count(g, 'O') == 1 count(g, 'R') == 1 count(g, 'B') == 1

# For example:
#> 3 5
#> #####
#> #ORB#
#> #####
