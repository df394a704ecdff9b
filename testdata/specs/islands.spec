# Number of Islands (LeetCode 200): a grid of characters.
h: 1..300 w: 1..300; grid[h][w]: [01]
call numIslands(char[][] grid) -> int

# For example:
#> [["1","0"],["0","1"]]
