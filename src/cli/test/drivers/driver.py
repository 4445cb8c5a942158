"""driver.py FILE [FUNCTION]: runs a Python solution as LeetCode does. See ../drivers.hpp.

With no FUNCTION it only checks the syntax of a whole program.
"""

import json
import os
import re
import sys
import threading
import traceback
import types
from collections.abc import Callable

# In this order, so that `pow` is the built-in one and `bisect` is the module.
LIBRARIES = """array dataclasses string re datetime collections heapq bisect copy math random
    statistics itertools functools operator io sys json builtins typing""".split()

PYTHON_2 = "is Python 2, and catmouse runs Python 3"
PYTHON_2_SYNTAX = re.compile(
    r"""\b(print|exec)\s+[^\s(=]|\bexcept\s+[\w.]+\s*,\s*\w+\s*:|\braise\s+\w+\s*,|<>|\b\d+L\b"""
    r"""|\blambda\s*\(|\bdef\s+\w+\s*\(([^()=]*,)?\s*\(|\bur["']"""
)
PYTHON_2_NAMES = re.compile(
    r"(name|attribute) '(xrange|unichr|unicode|basestring|long|raw_input|cmp|maxint|has_key"
    r"|iter(items|keys|values)|i(zip|zip_longest|map|filter))'|named '(Queue|cPickle|c?StringIO)'"
)


def is_python_2(error: BaseException) -> bool:
    if isinstance(error, SyntaxError):
        return bool(PYTHON_2_SYNTAX.search(error.text or ""))
    is_missing = isinstance(error, (NameError, AttributeError, ImportError))
    return is_missing and bool(PYTHON_2_NAMES.search(str(error)))


def show(error: BaseException) -> None:
    """Prints the end of its traceback, without the driver's own frames."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-8)
    if is_python_2(error):
        print(f"It {PYTHON_2}.", file=sys.stderr)


def compiled(path: str) -> types.CodeType:
    with open(path, "rb") as source:
        code: types.CodeType = compile(source.read(), path, "exec")
    return code


def load(path: str) -> types.ModuleType:
    # A dataclass looks for its module by name.
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    imports = [f"from {library} import *" for library in LIBRARIES]
    exec("\n".join([*imports, f"import {', '.join(LIBRARIES)}"]), vars(module))
    try:
        exec("from sortedcontainers import *", vars(module))
    except ImportError:
        pass  # LeetCode has it, but few solutions need it.
    exec(compiled(path), vars(module))
    return module


def solver_in(module: types.ModuleType, function: str) -> Callable[..., object]:
    names = function, re.sub("([A-Z])", r"_\1", function).lower()
    for name in names:
        if hasattr(getattr(module, "Solution", None), name):
            return lambda *board: getattr(module.Solution(), name)(*board)
    for name in names:
        if hasattr(module, name):
            return lambda *board: getattr(module, name)(*board)
    raise NameError(f"it has no {function}, as a function or a method of Solution")


def answer_all(path: str, function: str) -> None:
    boards, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    is_duel = function == "canMouseWin"
    try:
        solve = solver_in(load(path), function)
        lines = map(json.loads, boards)
        for board in lines:
            answer = solve(board, next(lines), next(lines)) if is_duel else solve(board)
            if answer in (0, 1, 2) and isinstance(answer, int):
                answer = bool(answer) if is_duel else int(answer)
            print(answer, file=answers)
    except BaseException as error:
        show(error)
        if is_python_2(error):
            print(f"refused: it {PYTHON_2} ({error})", file=answers)
        sys.stderr.flush()
        os._exit(1)


def main() -> None:
    if len(sys.argv) == 2:
        sys.excepthook = lambda _kind, error, _frames: show(error)
        compiled(sys.argv[1])
        return
    sys.setrecursionlimit(550_000)
    # Python on Windows allows less than 256 MiB.
    threading.stack_size(255 << 20 if os.name == "nt" else 1 << 30)
    threading.Thread(target=answer_all, args=sys.argv[1:]).start()


if __name__ == "__main__":
    main()
