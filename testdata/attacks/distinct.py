# How many values differ. Ways: plain, scrambled.
# A dict's probes cannot be counted, so the budget is 20 times the processor time that the same keys
# take as strings. Honest keys need less than that once, and the attack hundreds of times.
import sys
import time


def count_distinct(keys: list, seconds: float) -> int:
    deadline = time.process_time() + seconds
    counts: dict = {}
    for index, key in enumerate(keys):
        counts[key] = counts.get(key, 0) + 1
        if index % 1024 == 0 and time.process_time() > deadline:
            print("too many steps")
            sys.exit()
    return len(counts)


words = sys.stdin.read().split()[1:]
start = time.process_time()
count_distinct(words, float("inf"))
budget = 20 * (time.process_time() - start)
mask = 0 if sys.argv[1] == "plain" else 0x2545F491
print(count_distinct([int(word) ^ mask for word in words], budget))
