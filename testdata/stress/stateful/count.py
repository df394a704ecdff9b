ticks = itertools.count()


class Solution:
    seen = []

    def count(self, n: int, memo: dict = {}) -> int:
        self.seen.append(n)
        memo[n] = n
        return n + next(ticks) + len(self.seen) + len(memo) - 2
