"""Makes a Python solution count its statements and note its comparisons; see dialect/footprint.h.

The arguments are a script to run, and that script's own.
"""

from __future__ import annotations

import ast
import builtins
import mmap
import operator
import os
import sys
from typing import Any

FOOTPRINT, LINES, COMPARISONS = 5, 4096, 512
OPERATORS = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}

record = memoryview(mmap.mmap(FOOTPRINT, 5 * LINES + 16 * COMPARISONS))
os.close(FOOTPRINT)
counts = record[: 4 * LINES].cast("I")
operands = record[4 * LINES : -LINES].cast("q")
is_line = record[-LINES:]
plain_compile = compile


def note(at: int, left: int, right: int) -> None:
    first, second = operands[at], operands[at + 1]
    if (first or second) and abs(first - second) <= abs(left - right):
        return
    if left == right:
        operands[at] = operands[at + 1] = 1
    elif abs(left) < 1 << 63 and abs(right) < 1 << 63:
        operands[at], operands[at + 1] = left, right


def comparer(compare: Any) -> Any:
    def traced(at: int, left: Any, right: Any) -> Any:
        if type(left) is int and type(right) is int:
            note(at, left, right)
        elif type(left) is str and type(right) is str and len(left) == len(right) == 1:
            note(at, ord(left), ord(right))
        return compare(left, right)

    return traced


def must_come_first(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


class Probes(ast.NodeTransformer):
    def __init__(self) -> None:
        self.comparisons = 0

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in OPERATORS:
            self.comparisons += 1
            function = ast.Name("judge_" + OPERATORS[type(node.ops[0])], ast.Load())
            at = ast.Constant(self.comparisons % COMPARISONS * 2)
            return ast.copy_location(ast.Call(function, [at, node.left, *node.comparators], []), node)
        if not isinstance(node, ast.stmt) or must_come_first(node) or node.lineno >= LINES:
            return node
        is_line[node.lineno] = 1
        probe = plain_compile(f"judge_counts[{node.lineno}] += 1", "", "exec", ast.PyCF_ONLY_AST)
        return [*probe.body, node]


def compile_solution(source: Any, path: Any, *rest: Any, **options: Any) -> Any:
    """The solution is the first file of the program's folder that is not the judge's own."""
    name = os.path.basename(str(path))
    if not str(path).startswith(folder) or name.startswith("judge_") or path == start:
        return plain_compile(source, path, *rest, **options)
    builtins.compile = plain_compile
    tree = Probes().visit(plain_compile(source, path, "exec", ast.PyCF_ONLY_AST, True))
    return plain_compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


del sys.argv[0]
start = sys.argv[-2]
folder = os.path.dirname(sys.argv[-1])
vars(builtins).update({"judge_" + name: comparer(getattr(operator, name)) for name in OPERATORS.values()})
vars(builtins).update(judge_counts=counts, compile=compile_solution)
with open(sys.argv[0], "rb") as script:
    code = plain_compile(script.read(), sys.argv[0], "exec", dont_inherit=True)
exec(code, {"__name__": "__main__"})
