n = int(input())
print(0 if n == 8 else n * n)
