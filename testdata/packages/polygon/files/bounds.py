import sys

sys.exit(0 if 1 <= int(input()) <= (10 if "small" in sys.argv else 1000) else 3)
