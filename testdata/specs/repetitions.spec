# Repetitions (CSES): a word with no length before it.
dna: /[ACGT]{1,1000000}/

# For example:
#> GATTACA
