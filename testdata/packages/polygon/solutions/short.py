print(int(input()) ** 2 % 65536)
