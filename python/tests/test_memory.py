"""A result counts against the memory limit, in the form that Python holds it."""

import subprocess
import sys

import pytest

SCRIPT = """
import re
import catmouse
from catmouse import duel, hunt, pursuit

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) << 10

pocket = ["M.#" + "." * 497, ".F#" + "." * 497, "###" + "." * 496 + "C"] + ["." * 500] * 497
before = peak()
# The least of these limits under which it answers is the hardest to keep.
for megabytes in (2 * 1.3**step for step in range(30)):
    limit = int(megabytes * 2**20)
    try:
        answer = {call}
    except catmouse.GaveUp as gave_up:
        assert gave_up.resource == "memory"
        answer = None
    assert peak() - before < limit + (2 << 20), (peak() - before, limit)
    if answer is not None:
        break
assert answer is not None and megabytes > 8, megabytes
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    "call",
    [
        "pursuit.analyse(size=3, mouse=(0, 0), cats=[(1, 1)] * 5, cat_moves='king', to_move='cat'",
        "duel.analyse(pocket, cat_jump=1, mouse_jump=1",
        "duel.generate(100_000, seed=1",
        "duel.generate(2000, seed=1, size=256",
        "hunt.compare(['reach'], count=30_000, size=4, seed=1",
        "hunt.audit(lambda state: 99, hunt.generate(300, seed=1), most_listed=10**9",
    ],
)
def test_a_large_result_fits_or_is_refused(call):
    script = SCRIPT.format(call=f"{call}, memory_limit=limit, threads=1)")
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
