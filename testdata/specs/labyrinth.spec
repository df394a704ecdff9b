# Labyrinth (CSES): a map with one start and one end.
h: 1..1000 w: 1..1000
map[h][w]: [.#AB] where count(map, 'A') == 1 count(map, 'B') == 1

# For example:
#> 2 3
#> A#B
#> ...
