import math


def count(n: int) -> int:
    math.calls = getattr(math, "calls", 0) + 1
    return n + math.calls - 1
