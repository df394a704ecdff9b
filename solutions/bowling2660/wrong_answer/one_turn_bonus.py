# Mistake: a strike doubles only the next turn.
from typing import List


def score(pins: List[int]) -> int:
    return sum(pins) + sum(hit for before, hit in zip(pins, pins[1:]) if before == 10)


class Solution:
    def isWinner(self, player1: List[int], player2: List[int]) -> int:
        lead = score(player1) - score(player2)
        return 0 if lead == 0 else 1 if lead > 0 else 2
