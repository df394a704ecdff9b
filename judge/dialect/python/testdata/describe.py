"""
def describeAll(decoy): pass
"""


def show_list(node):
    return f"{node.val},{show_list(node.next)}" if node else ""


def show_tree(node):
    return f"({node.val}{show_tree(node.left)}{show_tree(node.right)})" if node else "."


@lru_cache(None)
def dive(n):
    return 1 + dive(n - 1) if n else 0


class 풀이:
    def __init__(self):
        self.calls = Counter()

    def describe_all(self, depth: int, big, half, flag, letter, text, bigs: List[int], halves,
flags, words, rows, grid, head: Optional[ListNode], root, lists, step=pow(1, 2, 3)):
        self.calls[inf] += step
        print("debug", math.floor(self.calls[inf]), end="")
        answer = {True: "yes", False: "no"}.get
        return [
            (str(dive(depth)), str(big), str(int(half * 2)), answer(flag), letter, text),
            map(str, bigs),
            deque(str(int(one * 2)) for one in halves),
            [answer(one) for one in flags],
            words,
            ["".join(f"{one}," for one in row) for row in rows],
            ["".join(row) for row in grid],
            [show_list(head), show_tree(root)],
            [show_list(one) for one in lists],
        ]


print(dive(3))
if __name__ == "__main__":
    sys.exit(1)
