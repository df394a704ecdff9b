# In Programmers' style: the table with each number multiplied by the count of names.
call solution(int[][] table, string[] names) -> long[][]
