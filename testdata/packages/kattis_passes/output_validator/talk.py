import sys

verb, number, secret = open(sys.argv[1]).read().split()
print(verb, number, flush=True)
reply = sys.stdin.readline().strip()
if verb == "find":
    sys.exit(42 if reply == secret else 43)
if not reply or reply == secret:
    sys.exit(43)
with open(sys.argv[3] + "nextpass.in", "w") as next_pass:
    print("find", reply, secret, file=next_pass)
sys.exit(42)
