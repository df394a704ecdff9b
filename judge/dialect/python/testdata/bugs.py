# Makes the mistake that the input names. A comment marks the line that is to blame for each.
import heapq
import traceback


def descend(n):
    return descend(n + 1) + 1  # recursion


def main():
    bug, ten = input().split()
    if bug == "index":
        print([1, 2, 3][int(ten)])  # index
    if bug == "library":
        heapq.nsmallest(2, [1, "a", 3, 4])  # library
    if bug == "recursion":
        descend(0)
    if bug == "caught":
        try:
            int(bug)
        except ValueError:
            traceback.print_exc()
    print(0)


main()
