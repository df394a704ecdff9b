import sys
import threading


def depth(left):
    return 0 if left == 0 else depth(left - 1) + 1


word = open(0).readline().strip()
if word == "spin":
    while True:
        pass
elif word == "hoard":
    pile = [[i] * 125000 for i in range(1600)]
elif word == "grab":
    kept = [1] * 200000000
elif word == "churn":
    for i in range(1000):
        kept = bytearray(b"x") * 1000000
    print("done")
elif word == "crash":
    print([][3])  # the crash
elif word == "deep":
    sys.setrecursionlimit(300000)
    print(depth(200000))
elif word == "thread":
    threading.stack_size(1 << 26)
    threading.Thread(target=lambda: print("done")).start()
else:
    print(word, len(word))
    exit()
