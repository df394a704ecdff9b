# Mistake: finds the first leak, and takes the second to be right after it.
low, high = 1, int(input())
while low < high:
    middle = (low + high) // 2
    print("?", middle, flush=True)
    if int(input()) == 0:
        low = middle + 1
    else:
        high = middle
print("!", low, low + 1)
