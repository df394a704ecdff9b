import sys

n = int(input())
sys.exit(42 if 2 <= n <= 100 and ("even" not in sys.argv or n % 2 == 0) else 43)
