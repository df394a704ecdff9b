import sys

sys.exit(42 if 1 <= int(input()) <= {{most}} else 43)
