# Phone Book (Programmers 42577): distinct words. The count is lowered here.
n: 1..1e5; phone_book[n]: /[0-9]{1,20}/ distinct
call solution(string[] phone_book) -> bool

# For example:
#> ["11","113","2"]
