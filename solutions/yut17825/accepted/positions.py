# Keeps the best score for each set of occupied cells, roll by roll.
from typing import Dict, List, Tuple

# A cell goes by its number, plus 100 where the rim has that number too.
START, FINISH = 0, 100
TAIL = [25, 130, 35, 40] + [FINISH] * 5
ROUTES = [
    list(range(START, 40, 2)) + TAIL[3:],
    [10, 13, 116, 19] + TAIL,
    [20, 122, 124] + TAIL,
    [30, 128, 27, 126] + TAIL,
]
# The shortcuts come last, so they replace the rim as the way on from a corner.
AHEAD: Dict[int, List[int]] = {cell: route[i:] for route in ROUTES for i, cell in enumerate(route)}

Pieces = Tuple[int, ...]


def play(scores: Dict[Pieces, int], roll: int) -> Dict[Pieces, int]:
    after: Dict[Pieces, int] = {}
    for pieces, score in scores.items():
        for cell in set(pieces) - {FINISH}:
            landing = AHEAD[cell][roll]
            if landing == FINISH or landing not in pieces:
                moved = list(pieces)
                moved[pieces.index(cell)] = landing
                key = tuple(sorted(moved))
                after[key] = max(after.get(key, 0), score + landing % 100)
    return after


def main() -> None:
    scores: Dict[Pieces, int] = {(START,) * 4: 0}
    for roll in input().split():
        scores = play(scores, int(roll))
    print(max(scores.values()))


main()
