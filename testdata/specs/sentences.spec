# Lines of words, each followed by a position in it.
repeat 1..100 { text: /[a-z]{1,9}( [a-z]{1,9}){0,9}/; k: 1..len(text) } until "END"

# For example:
#> to be
#> 5
#> END
