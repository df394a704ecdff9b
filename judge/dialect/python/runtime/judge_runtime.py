"""Makes every call to a Python function or class. The format of calls and results is in dialect/wire.h."""

from __future__ import annotations

import builtins
import dis
import os
import sys
from itertools import islice
from types import CodeType, ModuleType

TYPE_CHECKING = False  # Importing `typing` would cost every run its time.
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    Reader = Callable[[Iterator[str]], Any]

MAX_NODES = 2_000_000  # A tree with more is taken to have a cycle.
MAX_DEPTH = 8  # A list may contain itself.

# LeetCode imports these, and everything in them. The first that has a name provides it.
SITE_MODULES = (
    "collections heapq bisect math itertools functools typing operator copy string random re "
    "datetime statistics io sys json"
).split()


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def names_used(code: CodeType, operations: tuple[str, ...]) -> set[str]:
    return {step.argval for step in dis.get_instructions(code) if step.opname in operations}


def names_read(code: CodeType) -> set[str]:
    inner = (names_read(item) for item in code.co_consts if isinstance(item, CodeType))
    return names_used(code, ("LOAD_NAME", "LOAD_GLOBAL")).union(*inner)


def supply_names(code: CodeType, names: dict[str, Any]) -> None:
    """Imports only what the solution lacks, since all of it takes longer than most solutions."""
    names.update(ListNode=ListNode, TreeNode=TreeNode)
    read = names_read(code) - names.keys() - vars(builtins).keys()
    for name in read.intersection(SITE_MODULES):
        names[name] = __import__(name)
    lacking = read - names.keys()
    own = names_used(code, ("STORE_NAME", "STORE_GLOBAL"))
    for module_name in SITE_MODULES + ["sortedcontainers"]:
        if lacking <= own:
            return
        try:
            module = __import__(module_name)
        except ImportError:
            return
        for name in lacking.intersection(getattr(module, "__all__", None) or dir(module)):
            names[name] = getattr(module, name)
            lacking.remove(name)


running_mains: list[Callable[[], Any]] = []


def stop_main() -> tuple[()]:
    if running_mains:
        sys.exit()
    return ()


def run_main(main: Callable[[], Any]) -> None:
    """Runs a top-level `main()` for the tables that it fills, until it wants input or fails."""
    standard_input = os.dup(0)
    os.close(0)
    running_mains.append(main)
    try:
        main()
    except MemoryError:
        raise
    except (Exception, SystemExit):
        pass
    finally:
        running_mains.pop()
        os.dup2(standard_input, 0)
        os.close(standard_input)


class Solution:
    """The solution's file, which can be run any number of times."""

    def __init__(self, file_name: str) -> None:
        path = os.path.join(os.path.dirname(os.path.abspath(__file__)), file_name)
        with open(path, "rb") as source:
            self.code = compile(source.read(), path, "exec", dont_inherit=True)
        self.names = {"__file__": path, "judge_main": run_main, "judge_stop": stop_main}
        supply_names(self.code, self.names)

    def load(self) -> ModuleType:
        """Runs it under a name other than `__main__`."""
        module = sys.modules["solution"] = ModuleType("solution")
        module.__dict__.update(self.names)
        sys.setrecursionlimit(1_100_000)
        try:
            exec(self.code, module.__dict__)
        except (EOFError, SystemExit):
            pass  # A driver below the function has asked for input, or run its tests and left.
        return module


def node_maker(node_type: Any) -> Callable[[str], Any]:
    """The class may be the solution's own, with any of the usual constructors."""
    takes_value = getattr(getattr(node_type.__init__, "__code__", None), "co_argcount", 1) > 1

    def make(value: str) -> Any:
        node = node_type(int(value)) if takes_value else node_type()
        node.val = int(value)
        return node

    return make


def read_list(tokens: Iterator[str], make: Callable[[str], Any]) -> Any:
    head = None
    for node in reversed([make(value) for value in islice(tokens, int(next(tokens)))]):
        node.next, head = head, node
    return head


last_tree: list[Any] = []


def read_tree(tokens: Iterator[str], make: Callable[[str], Any]) -> Any:
    size = int(next(tokens))
    if size < 0:
        return last_tree[~size]
    last_tree.clear()
    for _ in range(size):
        node = make(next(tokens))
        node.left = node.right = None
        slot = int(next(tokens))
        if slot >= 0:
            setattr(last_tree[slot // 2], "right" if slot % 2 else "left", node)
        last_tree.append(node)
    return last_tree[0] if last_tree else None


def text_of(token: str) -> str:
    return bytes.fromhex(token[1:]).decode()


def reader(element: str, dimensions: int) -> Reader:
    parsers = {"i": int, "l": int, "d": float, "b": "1".__eq__, "c": text_of, "s": text_of}
    parse: Any = parsers.get(element)
    if parse and dimensions == 0:
        return lambda tokens: parse(next(tokens))
    if parse and dimensions == 1:
        return lambda tokens: list(map(parse, islice(tokens, int(next(tokens)))))
    if dimensions > 0:
        item = reader(element, dimensions - 1)
        return lambda tokens: [item(tokens) for _ in range(int(next(tokens)))]
    if element == "L":
        return lambda tokens: read_list(tokens, node_maker(sys.modules["solution"].ListNode))
    return lambda tokens: read_tree(tokens, node_maker(sys.modules["solution"].TreeNode))


def list_values(head: Any) -> list[Any] | None:
    values, node, slow = [], head, head
    while node is not None:
        values.append(node.val)
        node = node.next
        if len(values) % 2 == 0:
            slow = slow.next
        if node is slow:
            return None
    return values


def tree_values(root: Any) -> list[Any] | None:
    order = [root]
    for node in order:
        if node is not None:
            if len(order) > 2 * MAX_NODES:
                return None
            order += (node.left, node.right)
    return [None if node is None else node.val for node in order]


def encode(value: Any, depth: int = 0) -> str:
    if value is None or isinstance(value, bool):
        return "null" if value is None else "true" if value else "false"
    if isinstance(value, int):
        return "%d" % value if value.bit_length() < 4096 else "inf" if value > 0 else "-inf"
    if isinstance(value, float):
        return float.__repr__(value)
    if isinstance(value, str):
        return "x" + value.encode(errors="replace").hex()
    if type(value) is list and set(map(type, value)) == {int} and max(max(value), -min(value)) < 2**64:
        return "[ %s ]" % " ".join(map(str, value))  # The commonest large result, without calls.
    if depth > MAX_DEPTH:
        return encode("...")
    if hasattr(value, "val") and (hasattr(value, "left") or hasattr(value, "next")):
        values = tree_values(value) if hasattr(value, "left") else list_values(value)
        return "endless" if values is None else encode(values, depth)
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers.
        return encode(value.tolist(), depth + 1)
    if hasattr(value, "__iter__") and not isinstance(value, (dict, bytes)):
        return "[ %s ]" % " ".join([encode(item, depth + 1) for item in value])
    if hasattr(value, "__float__") and not isinstance(value, complex):  # Fraction and Decimal.
        return encode(int(value) if value == int(value) else float(value))
    return encode(repr(value))


def readers_of(codes: list[str]) -> list[Reader]:
    return [reader(code[0], int(code[1])) for code in codes]


def call_all(file_name: str, owners: list[str], description: str) -> None:
    """The description is that of dialect/target.h."""
    solution = Solution(file_name)
    constructor, *callees = [part.split() for part in description.split(";")]
    constructor_readers = readers_of(constructor)
    readers = [readers_of(callee[3:]) for callee in callees]
    calls, results = open(3, encoding="ascii", closefd=False), open(4, "wb", closefd=False)

    def answer(owner: Any, line: str) -> None:
        for class_name in owners:
            owner = getattr(owner, class_name)
        tokens = iter(line.split())
        first = [read(tokens) for read in constructor_readers]
        steps = []
        for number in iter(tokens.__next__, "-1"):
            steps.append((number, [read(tokens) for read in readers[int(number)]]))
        del tokens, line
        instance = owner(*first) if owners else owner
        words = []
        for number, arguments in steps:
            name, returns, judged = callees[int(number)][:3]
            result = getattr(instance, name)(*arguments)
            words.append(number)
            if returns != "-":
                words.append(encode(result))
            if judged != "-1":
                words.append(encode(arguments[int(judged)]))
        sys.stdout.flush()
        results.write(" ".join(words).encode() + b" .\n")
        results.flush()

    if "JUDGE_MANY_CALLS" in os.environ:
        from judge_rewind import answer_each

        answer_each(solution, calls, answer)
    else:
        answer(solution.load(), calls.readline())


def serve(file_name: str, owners: list[str], description: str) -> None:
    # A solution that is stopped never flushes.
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[attr-defined]
    try:
        call_all(file_name, owners, description)
    except Exception as failure:
        trace = failure.__traceback__
        while trace and trace.tb_frame.f_code.co_filename == __file__:
            trace = trace.tb_next
        sys.excepthook(type(failure), failure.with_traceback(trace), trace)
        sys.exit(1)
