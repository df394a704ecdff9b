"""Runs the file named first as the main program, in an interpreter started with -S.

That skips the start-up hooks of installed packages, which can take longer than a whole solution.
"""
import builtins
import posix
import sys


class ForkByDefault:
    """From 3.14, multiprocessing's default way starts a process for any lock or thread pool."""

    @staticmethod
    def find_spec(*_: object) -> None:
        context = sys.modules.get("multiprocessing.context")
        default = getattr(context, "_default_context", None)
        if default is not None:
            default._default_context = default.get_context("fork")


def start() -> None:
    if sys.version_info >= (3, 14):
        sys.meta_path.insert(0, ForkByDefault)
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = path.rpartition("/")[0]
    for variable in b"JUDGE_PATH", b"JUDGE_PACKAGES":
        sys.path += filter(None, posix.environ.get(variable, b"").decode().split(":"))
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    program = type(sys)("__main__")
    vars(program).update(__file__=path, __builtins__=builtins)
    sys.modules["judge_start"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # For the frames of this file.
    try:
        exec(code, vars(program))
    except Exception as error:
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


start()
