import sys

output, answer = (open(name).read().split() for name in sys.argv[2:4])
print("ok" if output == answer else "wrong answer not the square", file=sys.stderr)
sys.exit(0 if output == answer else 1)
