# A cave in one piece, with one start in it.
h: 3..100 w: 3..100
g[h][w]: [.#S] where border(g, '#') connected(g, [.S]) count(g, 'S') == 1

# For example:
#> 3 4
#> ####
#> #.S#
#> ####
