def pick(a):
    return a[len(a)]  # index
