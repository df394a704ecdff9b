import math


def count(n: int) -> int:
    home = math
    home.calls = getattr(home, "calls", 0) + 1
    return n + home.calls - 1
