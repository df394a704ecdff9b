# Stack (Baekjoon 10828): commands by name.
n: 1..1e4
repeat n { "push" x: 1..1e5 | "pop" | "size" | "empty" | "top" }

# For example:
#> 3
#> push 8
#> top
#> pop
