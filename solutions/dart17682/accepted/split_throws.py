# Splits the card with a regular expression, and multiplies each throw by the marks that reach it.
import re

THROW = re.compile(r"(\d+)([SDT])([*#]?)")
POWER = {"S": 1, "D": 2, "T": 3}
FACTOR = {"": 1, "*": 2, "#": -1}


def solution(dartResult: str) -> int:
    throws = THROW.findall(dartResult)
    next_marks = [mark for _, _, mark in throws[1:]] + [""]
    return sum(
        int(number) ** POWER[letter] * FACTOR[mark] * (2 if next_mark == "*" else 1)
        for (number, letter, mark), next_mark in zip(throws, next_marks)
    )
