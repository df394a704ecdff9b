# Steps left whenever it can, which is enough only for the group of short steps: 20 points.
from typing import List


def find_walk(rope: int, steps: List[int]) -> str:
    at = 0
    walk = ""
    for step in steps:
        walk += "L" if step <= at else "R"
        at += -step if step <= at else step
        if at > rope:
            return "IMPOSSIBLE"
    return walk


print(find_walk(int(input().split()[1]), [int(word) for word in input().split()]))
