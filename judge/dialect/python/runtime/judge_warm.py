"""Forks a Python program once for each request; see search/warm_process.h.

The arguments are those of a fresh run: the script that starts a program, and the program.
"""
import atexit
import gc
import os
import resource
import sys
from types import CodeType

REQUESTS, REPLIES = 3, 4
# Imported once for all runs. None of them keeps hold of a stream, and `random` reseeds at a fork.
LIBRARY = frozenset(
    "array bisect collections copy dataclasses datetime decimal fractions functools heapq io "
    "itertools json math operator queue random re statistics string threading time typing".split()
)


def compile_file(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec")


def run(start: CodeType, program: CodeType) -> None:
    """Ends as the interpreter would, but without the time it takes to unload every module."""
    try:
        exec(start, {"__name__": "__main__", "compile": lambda *_: program})
    except SystemExit as ending:
        if ending.code not in (None, 0):
            raise
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush(sys.stdout)
    vars(sys.modules["__main__"]).clear()  # Closes the program's own files.
    flush(sys.__stdout__)
    os._exit(0)


def flush(stream) -> None:
    if not getattr(stream, "closed", False):
        stream.flush()


def serve() -> None:
    del sys.argv[0]
    start, program = compile_file(sys.argv[0]), compile_file(sys.argv[1])
    own = {name.partition(".")[0] for name in os.listdir(os.path.dirname(sys.argv[1]))}
    for name in LIBRARY.intersection(program.co_names) - own:
        __import__(name)
    memory_kib = resource.getrlimit(resource.RLIMIT_DATA)[0] // 1024
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each collection would copy the pages of every object.
    while True:
        child = os.fork()
        if child == 0:
            try:
                if os.read(REQUESTS, 1):
                    os.close(REQUESTS)
                    os.close(REPLIES)
                    run(start, program)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        if status != 0 or usage.ru_maxrss > memory_kib:
            return
        os.write(REPLIES, b"\n")


serve()
