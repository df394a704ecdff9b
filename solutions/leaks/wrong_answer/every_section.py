# Mistake: reads the meter at every section in turn, which takes too many readings.
from typing import List

leaks: List[int] = []
for section in range(1, int(input()) + 1):
    print("?", section, flush=True)
    if int(input()) > len(leaks):
        leaks.append(section)
    if len(leaks) == 2:
        break
print("!", *leaks)
