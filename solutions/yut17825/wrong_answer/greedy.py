# Mistake: plays whichever move scores most now, with no thought for the later rolls.
from typing import List

# A piece is the list of cells from its own to the last. 100 is added to a number the rim has too.
TAIL = [25, 130, 35, 40]
SHORTCUTS = {10: [13, 116, 19] + TAIL, 20: [122, 124] + TAIL, 30: [128, 27, 126] + TAIL}


def advance(piece: List[int], roll: int) -> List[int]:
    return SHORTCUTS.get(piece[0], piece[1:])[roll - 1 :]


def points(piece: List[int]) -> int:
    return piece[0] % 100 if piece else 0


pieces = [list(range(0, 41, 2)) for _ in range(4)]
total = 0
for roll in map(int, input().split()):
    taken = [piece[:1] for piece in pieces if piece]
    movable = [piece for piece in pieces if piece and advance(piece, roll)[:1] not in taken]
    mover = max(movable, key=lambda piece: points(advance(piece, roll)))
    mover[:] = advance(mover, roll)
    total += points(mover)
print(total)
