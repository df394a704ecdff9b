# Keeps the positions reachable after each step as the bits of an integer, then traces one back.
from typing import List


def find_walk(rope: int, steps: List[int]) -> str:
    on_rope = (1 << rope + 1) - 1
    reachable = [1]
    for step in steps:
        reachable.append((reachable[-1] << step | reachable[-1] >> step) & on_rope)
    if reachable[-1] == 0:
        return "IMPOSSIBLE"
    at = reachable.pop().bit_length() - 1
    walk = ""
    for step in reversed(steps):
        went_left = reachable.pop() >> at + step & 1
        walk = ("L" if went_left else "R") + walk
        at += step if went_left else -step
    return walk


print(find_walk(int(input().split()[1]), [int(word) for word in input().split()]))
