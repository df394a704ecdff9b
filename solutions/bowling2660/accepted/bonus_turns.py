# Collects the set of turns that follow a strike, and counts their pins a second time.
from typing import List


def score(pins: List[int]) -> int:
    bonus_turns = {turn + gap for turn, hit in enumerate(pins) if hit == 10 for gap in (1, 2)}
    return sum(pins) + sum(pins[turn] for turn in bonus_turns if turn < len(pins))


class Solution:
    def isWinner(self, player1: List[int], player2: List[int]) -> int:
        first, second = score(player1), score(player2)
        if first == second:
            return 0
        return 1 if first > second else 2
