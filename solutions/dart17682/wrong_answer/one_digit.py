# Mistake: reads only the digit before the letter, so a 10 counts as 0.
def solution(dartResult: str) -> int:
    worths = [0]
    for before, symbol in zip(dartResult, dartResult[1:]):
        if symbol in "SDT":
            worths.append(int(before) ** ("SDT".index(symbol) + 1))
        elif symbol == "*":
            worths[-2:] = [2 * worth for worth in worths[-2:]]
        elif symbol == "#":
            worths[-1] = -worths[-1]
    return sum(worths)
