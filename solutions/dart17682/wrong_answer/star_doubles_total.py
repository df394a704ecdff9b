# Mistake: a star doubles every throw so far, not just the last two.
import re


def solution(dartResult: str) -> int:
    total = 0
    for number, letter, mark in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        worth = int(number) ** ("SDT".index(letter) + 1)
        total += -worth if mark == "#" else worth
        if mark == "*":
            total *= 2
    return total
