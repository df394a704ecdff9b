def count(n: int) -> int:
    with open("calls", "a") as log:
        log.write("x")
        return n + log.tell() - 1
