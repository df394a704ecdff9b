print("share %.4f" % (int(input()) / 3))
