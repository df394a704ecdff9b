TABLE = [[0]]


class Solution:
    def count(self, n: int, seen: list = []) -> int:
        result = n + TABLE[0][0] + len(seen) + getattr(self, "extra", 0)
        if n == 50:
            TABLE[0][0] = type(self).extra = 1
            seen.append(n)
        return result
