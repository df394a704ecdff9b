# The sum of n numbers, wrong when it is 777. It changes state and leaves without flushing.
import math
import sys

math.runs = getattr(math, "runs", 0) + 1
total = sum(map(int, sys.stdin.read().split()[1:])) * math.runs
out = open(1, "w")
out.write(f"{total + (total == 777)}\n")
sys.exit(0)
