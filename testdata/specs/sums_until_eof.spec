# A+B - 4 (Baekjoon 10951): rows to the end of the file. The count is our choice.
repeat 1..1000 { a: 1..9 b: 1..9 } until eof

# For example:
#> 4 4
#> 1 9
