"""Makes every call to a Python function. The format of calls and results is in harness/wire.h."""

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


def load(file_name: str) -> ModuleType:
    """Runs the solution under a name other than `__main__`."""
    path = os.path.join(os.path.dirname(os.path.abspath(__file__)), file_name)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = path
    supply_names(code, vars(module))
    try:
        exec(code, vars(module))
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


def list_reader(make: Callable[[str], Any]) -> Reader:
    def read(tokens: Iterator[str]) -> Any:
        head = None
        for node in reversed([make(value) for value in islice(tokens, int(next(tokens)))]):
            node.next, head = head, node
        return head

    return read


def tree_reader(make: Callable[[str], Any]) -> Reader:
    def read(tokens: Iterator[str]) -> Any:
        nodes: list[Any] = []
        for _ in range(int(next(tokens))):
            node = make(next(tokens))
            node.left = node.right = None
            slot = int(next(tokens))
            if slot >= 0:
                setattr(nodes[slot // 2], "right" if slot % 2 else "left", node)
            nodes.append(node)
        return nodes[0] if nodes else None

    return read


def text_of(token: str) -> str:
    return bytes.fromhex(token[1:]).decode()


def reader(element: str, dimensions: int, module: ModuleType) -> Reader:
    parsers = {"i": int, "l": int, "d": float, "b": "1".__eq__, "c": text_of, "s": text_of}
    parse: Any = parsers.get(element)
    if parse and dimensions == 0:
        return lambda tokens: parse(next(tokens))
    if parse and dimensions == 1:
        return lambda tokens: list(map(parse, islice(tokens, int(next(tokens)))))
    if dimensions > 0:
        item = reader(element, dimensions - 1, module)
        return lambda tokens: [item(tokens) for _ in range(int(next(tokens)))]
    if element == "L":
        return list_reader(node_maker(module.ListNode))
    return tree_reader(node_maker(module.TreeNode))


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


def call_all(file_name: str, owners: list[str], name: str, codes: str, judged: int) -> None:
    module = load(file_name)
    owner: Any = module
    for class_name in owners:
        owner = getattr(owner, class_name)
    readers = [reader(code[0], int(code[1]), module) for code in codes.split()]
    with open(3, encoding="ascii", closefd=False) as calls, open(4, "wb", closefd=False) as results:
        for line in calls:
            tokens = iter(line.split())
            arguments = [read(tokens) for read in readers]
            del tokens, line
            result = getattr(owner() if owners else owner, name)(*arguments)
            encoded = encode(result if judged < 0 else arguments[judged])
            sys.stdout.flush()
            results.write(encoded.encode() + b" .\n")
            results.flush()


def serve(file_name: str, owners: list[str], name: str, codes: str, judged: int) -> None:
    sys.setrecursionlimit(1_100_000)
    # A solution that is stopped never flushes.
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[attr-defined]
    try:
        call_all(file_name, owners, name, codes, judged)
    except Exception as failure:
        trace = failure.__traceback__
        while trace and trace.tb_frame.f_code.co_filename == __file__:
            trace = trace.tb_next
        sys.excepthook(type(failure), failure.with_traceback(trace), trace)
        sys.exit(1)
