# Edit Distance (CSES): two words.
a: /[A-Z]{1,5000}/
b: /[A-Z]{1,5000}/

# For example:
#> JUDGE
#> FUDGE
