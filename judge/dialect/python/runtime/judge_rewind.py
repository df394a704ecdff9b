"""Makes the many calls of a search, so that none finds anything that an earlier one left.

One module serves for as long as no call changes it. After that the file is run again for each call.
A fork for each call is for files that load slowly, or that could change another module.
"""

from __future__ import annotations

import dis
import gc
import marshal
import os
import re
import resource
import sys
import time
from types import CodeType, FunctionType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, Iterator

    from judge_runtime import Solution

    Answer = Callable[[ModuleType, str], None]

FORK_SECONDS = 0.001
MOST_COMPARED_BYTES = 1 << 19  # Comparing more takes longer than a fork.
ABSENT = object()
DEFAULTS = ("__defaults__", "__kwdefaults__")
# Nothing that these remember changes a result.
STATELESS_MODULES = frozenset(
    "__future__ abc array bisect cmath collections copy dataclasses datetime enum fractions "
    "functools heapq io itertools json math numbers operator queue re sortedcontainers statistics "
    "string sys time typing unittest judge_runtime solution".split()
)
WAYS_AROUND = frozenset(
    "setattr delattr vars exec eval modules __builtins__ __dict__ __import__ __setattr__ "
    "set_int_max_str_digits".split()
)


def all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for item in code.co_consts:
        if isinstance(item, CodeType):
            yield from all_code(item)


def home_of(value: object) -> str:
    """The package that a module, class or function belongs to."""
    if isinstance(value, ModuleType):
        return value.__name__.partition(".")[0]
    return str(getattr(value, "__module__", None) or "solution").partition(".")[0]


def keeps_to_its_module(solution: Solution, module: ModuleType) -> bool:
    homes = {home_of(value).lstrip("_") for value in solution.names.values()}
    shared = {name for name, value in vars(module).items() if home_of(value) != "solution"}
    for code in all_code(solution.code):
        steps = list(dis.get_instructions(code))
        homes.update(s.argval.partition(".")[0] for s in steps if s.opname == "IMPORT_NAME")
        stores = {"STORE_ATTR", "DELETE_ATTR"}
        changed = {a.argval for a, b in zip(steps, steps[1:]) if b.opname in stores}
        if changed & (shared | homes) or WAYS_AROUND.intersection(code.co_names):
            return False
    return homes <= STATELESS_MODULES


def library_watcher(solution: Solution) -> Callable[[], list[tuple[Any, str, Any]]]:
    """Lists the library's attributes that it has assigned, by whatever alias, with their old values."""
    codes = list(all_code(solution.code))
    steps = [step for code in codes for step in dis.get_instructions(code)]
    stored = {step.argval for step in steps if step.opname == "STORE_ATTR"}
    named = {name for code in codes for name in code.co_names} if stored else set()
    imported = STATELESS_MODULES.intersection(s.argval for s in steps if s.opname == "IMPORT_NAME")
    owners: list[Any] = [__import__(name) for name in imported & named - {"solution", "sortedcontainers"}]
    owners += [value for name, value in solution.names.items() if name in named]
    owners += [vars(m)[n] for m in owners if isinstance(m, ModuleType) for n in named & vars(m).keys()]
    owners = [owner for owner in owners if isinstance(owner, (ModuleType, type, FunctionType))]
    before = [(owner, name, vars(owner).get(name, ABSENT)) for owner in owners for name in stored]
    return lambda: [old for old in before if vars(old[0]).get(old[1], ABSENT) is not old[2]]


class Snapshot:
    """What a module holds. Raises ValueError if that is more than plain data and plain code."""

    def __init__(self, module: ModuleType) -> None:
        self.namespaces: list[Any] = []
        self.data: list[Any] = []
        self.seen: set[int] = set()
        self.add_namespace(module)
        self.copies = [dict(names) for names in self.namespaces]
        self.dump = marshal.dumps(self.data, 2)  # Later versions depend on reference counts.

    def add_namespace(self, owner: Any) -> None:
        names = vars(owner)
        if id(owner) in self.seen:
            return
        self.seen.add(id(owner))
        self.namespaces.append(names)
        for name, value in names.items():
            if isinstance(value, (FunctionType, staticmethod)) or not name.endswith("__"):
                self.add(value.__func__ if isinstance(value, staticmethod) else value)

    def add(self, value: Any) -> None:
        if isinstance(value, (int, float, str, ModuleType, re.Pattern)):
            return
        if type(value) in (type, FunctionType) and home_of(value) == "solution":
            if getattr(value, "__closure__", None):
                raise ValueError("a closure may hold anything")
            self.data += filter(None, (getattr(value, name, None) for name in DEFAULTS))
            self.add_namespace(value)
        elif not (is_code(value) and home_of(value) != "solution"):
            self.data.append(value)

    def still_holds(self) -> bool:
        try:
            return self.namespaces == self.copies and marshal.dumps(self.data, 2) == self.dump
        except ValueError:
            return False


def is_code(value: Any) -> bool:
    """Whether it is a class, a function that is bound to no object, or a type hint."""
    if isinstance(value, type(len)):
        return isinstance(getattr(value, "__self__", None), (ModuleType, type(None)))
    return isinstance(value, (type, FunctionType)) or home_of(value) == "typing"


def answer_while_unchanged(module: ModuleType, calls: Iterable[str], answer: Answer) -> None:
    try:
        snapshot = Snapshot(module)
    except ValueError:
        return
    if len(snapshot.dump) > MOST_COMPARED_BYTES:
        return
    for line in calls:
        answer(module, line)
        if not snapshot.still_holds():
            return


def answer_in_forks(
    module: ModuleType, calls: Iterable[str], answer: Answer, sets_seed: bool
) -> None:
    # A fork reseeds `random`, which is right unless the solution chose the seed.
    random = sys.modules.get("random")
    seeded = random.getstate() if random and sets_seed else None
    memory_kib = resource.getrlimit(resource.RLIMIT_DATA)[0] // 1024
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each collection would copy the pages of every object.
    for line in calls:
        child = os.fork()
        if child == 0:
            try:
                if random and seeded:
                    random.setstate(seeded)
                answer(module, line)
                os._exit(0)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        if status != 0 or usage.ru_maxrss > memory_kib:
            return


def loads_quickly(solution: Solution) -> bool:
    start = time.process_time()
    solution.load()
    return time.process_time() - start < FORK_SECONDS


def answer_each(solution: Solution, calls: Iterable[str], answer: Answer) -> None:
    if sys.implementation.name == "pypy":
        # PyPy reserves 1.3 KB a level, which counts as memory in a sandbox that allows forks.
        set_limit = sys.setrecursionlimit
        sys.setrecursionlimit = lambda limit: set_limit(min(limit, 50_000))  # type: ignore
    library_changes = library_watcher(solution)
    module = solution.load()
    is_contained = keeps_to_its_module(solution, module) and not library_changes()

    def answer_and_restore(module: ModuleType, line: str) -> None:
        answer(module, line)
        for owner, name, value in library_changes():
            setattr(owner, name, value)
            if value is ABSENT:
                delattr(owner, name)

    if is_contained:
        answer_while_unchanged(module, calls, answer_and_restore)
    if is_contained and any(loads_quickly(solution) for _ in range(2)):
        for line in calls:
            answer_and_restore(solution.load(), line)
    else:
        module = solution.load() if is_contained else module
        sets_seed = any("seed" in code.co_names for code in all_code(solution.code))
        answer_in_forks(module, calls, answer, sets_seed)
