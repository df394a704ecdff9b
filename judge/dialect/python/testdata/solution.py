answer = []


def solution(table):
    return "replaced by the next one"


def solution(table, names):
    answer.extend([one * len(names) for one in row] for row in table)
    return answer


print(solution([[1]],
               ["a"]))
assert solution([[2]], ["a"]) == [[1], [2]]
