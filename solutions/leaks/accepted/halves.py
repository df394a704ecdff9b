# Halves every stretch of pipe whose two ends show different readings.
from typing import List


def leaks_between(start: int, before: int, end: int, after: int) -> List[int]:
    if before == after:
        return []
    if end == start + 1:
        return [end]
    middle = (start + end) // 2
    print("?", middle, flush=True)
    reading = int(input())
    nearer = leaks_between(start, before, middle, reading)
    return nearer + leaks_between(middle, reading, end, after)


print("!", *leaks_between(0, 0, int(input()), 2))
