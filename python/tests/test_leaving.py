"""The interpreter exits cleanly, whatever its daemon threads are doing in the package."""

import subprocess
import sys

import pytest

SCRIPT = """
import sys, threading, time
import catmouse
from catmouse import duel, hunt, pursuit

PACK = hunt.generate(seed=1, size=200, cats=4, mice=4, cheeses=40)[0]
started = threading.Barrier(3)

def work():
    started.wait()
    while True:
        try:
            {call}
        except (catmouse.InputError, catmouse.GaveUp):
            pass

class Slow:
    # Lets the threads ask for the lock after the interpreter has begun to close.
    def __del__(self, sleep=time.sleep):
        sleep(0.05)

sys.modules["slow"] = Slow()
for _ in range(2):
    threading.Thread(target=work, daemon=True).start()
started.wait()
time.sleep(0.05)
"""


@pytest.mark.parametrize(
    "call",
    [
        "pursuit.number(size=4)",
        "duel.table(size=9, food=(0, 0), cat_jump=1, mouse_jump=2)",
        "hunt.solve(PACK, 'iddfs', tree=True)",
        "hunt.solve(PACK, 'iddfs', tree=True, time_limit=0.01)",
        "hunt.solve(PACK, heuristic=lambda state: time.sleep(0.001) or 0)",
        "hunt.compare([lambda state: time.sleep(0.001) or 0], size=30)",
        "hunt.Game(size=9, cats=(time.sleep(0.001) or (0, n) for n in range(9)))",
        "catmouse.read(text='Cr\\n' * 10_000)",
        "duel.Game(['MCF'])",
    ],
)
def test_a_daemon_thread_does_not_spoil_the_exit(call):
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT.format(call=call)], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, "")
