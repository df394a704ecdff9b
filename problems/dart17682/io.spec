dartResult: /((10|[0-9])[SDT][*#]?){3}/
call solution(string dartResult) -> int
