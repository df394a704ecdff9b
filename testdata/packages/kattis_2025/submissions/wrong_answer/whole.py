print("Share", int(input()) // 3)
