# Folders, each with its parent (0 at the top) and a name of any length.
n: 1..1e4
repeat i in 1..n { parent: 0..n name: /[a-z]+/ } where forest(parent)

# For example:
#> 3
#> 3 src
#> 0 tmp
#> 0 home
