# Mistake: the first turns look back with negative indexes, which reach the end of the game.
from typing import List


def score(pins: List[int]) -> int:
    if len(pins) == 1:
        return pins[0]
    return sum(hit * (2 if 10 in (pins[i - 1], pins[i - 2]) else 1) for i, hit in enumerate(pins))


class Solution:
    def isWinner(self, player1: List[int], player2: List[int]) -> int:
        scores = [score(player1), score(player2)]
        return 0 if scores[0] == scores[1] else scores.index(max(scores)) + 1
