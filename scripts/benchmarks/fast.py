"""The largest sum of a run of values, in one pass."""

input()
values: list[int] = list(map(int, input().split()))
best: int = values[0]
ending_here: int = 0
for value in values:
    ending_here = max(ending_here, 0) + value
    best = max(best, ending_here)
print(best)
