"""Each of these calls would take minutes or more."""

import contextlib
import os
import signal
import subprocess
import sys
import threading

import pytest

import catmouse
from catmouse import duel, hunt, pursuit

PACK = hunt.generate(seed=1, size=200, cats=4, mice=4, cheeses=40)[0]
LONG_CALLS = {
    "duel.survey": lambda: duel.survey(size=600, food=(0, 0), cat_jump=1, mouse_jump=2),
    "duel.longest": lambda: duel.longest(seed=1, iterations=10**12),
    "hunt.solve": lambda: hunt.solve(PACK, "iddfs", tree=True),
    "hunt.solve, by a built-in function": lambda: hunt.solve(PACK, heuristic=bool),
    "hunt.audit": lambda: hunt.audit(bool, PACK),
    "hunt.compare": lambda: hunt.compare(["iddfs"], size=200, tree=True),
    "pursuit.number": lambda: pursuit.number(size=60, cats=2),
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_stops_it(name):
    command = f"sleep 0.3; kill -{signal.SIGINT.value} {os.getpid()}"
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt), subprocess.Popen(["sh", "-c", command]):
            LONG_CALLS[name]()
    finally:
        signal.signal(signal.SIGINT, previous)


def test_other_threads_run_while_it_solves():
    def solve():
        with contextlib.suppress(catmouse.GaveUp):
            hunt.solve(PACK, "iddfs", tree=True, time_limit=0.3)

    # With this interval, a thread that has the lock keeps it until it lets go of its own accord.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        solver = threading.Thread(target=solve)
        solver.start()
        assert solver.is_alive()
        solver.join()
    finally:
        sys.setswitchinterval(interval)
