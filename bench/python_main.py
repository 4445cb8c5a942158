"""Measures what a call through the Python package costs: scripts/test-python --bench

Its argument is the path of the program, to compare `cop_numbers` with.
"""

import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from catmouse import duel, hunt, pursuit

TARGET_MICROSECONDS = 3


def best_seconds(work: Callable[[], object]) -> float:
    """Processor time, of the best of several runs."""
    times = []
    for _ in range(7):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def report(name: str, seconds: float, calls: int, has_target: bool = True) -> None:
    microseconds = 1e6 * seconds / calls
    verdict = "met" if microseconds < TARGET_MICROSECONDS else "MISSED"
    note = f"  (under {TARGET_MICROSECONDS}: {verdict})" if has_target else ""
    print(f"{name:<62}{microseconds:7.2f} µs a call{note}")


def measure_verdicts() -> None:
    games = duel.generate(20_000, seed=1)
    cases = [
        (game.to_text().split()[-8:], game.settings["cat_jump"], game.settings["mouse_jump"])
        for game in games
    ]

    def from_rows() -> list[bool]:
        return [duel.mouse_wins(rows, cat_jump=cat, mouse_jump=mouse) for rows, cat, mouse in cases]

    def from_games() -> list[bool]:
        return [duel.mouse_wins(game) for game in games]

    def in_full() -> list[bool]:
        return [duel.solve(game).winner == "mouse" for game in games]

    if not from_rows() == from_games() == in_full():
        raise SystemExit("the verdicts disagree")
    report("8x8 verdict, from a list of strings", best_seconds(from_rows), len(games))
    report("8x8 verdict, from a Game", best_seconds(from_games), len(games), has_target=False)
    report("8x8 solution, from a Game", best_seconds(in_full), len(games), has_target=False)


def measure_pursuits(lines: list[str]) -> None:
    games = [pursuit.Game(line, mouse=0, cats=[9]) for line in lines[:: len(lines) // 20_000]]
    numbers = best_seconds(lambda: list(map(pursuit.cop_number, games)))
    report("Number of a 10-vertex graph, from a Game", numbers, len(games))
    winners = best_seconds(lambda: list(map(pursuit.winner, games)))
    report("Winner on a 10-vertex graph, from a Game", winners, len(games), has_target=False)


def measure_stream(lines: list[str], program: str) -> None:
    """One thread each, and the program as a whole process."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "graphs.g6")
        file.write_text("\n".join(lines) + "\n")
        command = [program, "pursuit", "number", "--verdict", "--threads", "1", str(file)]
        printed = list(map(int, subprocess.check_output(command).split()))
        if pursuit.cop_numbers(lines).tolist() != printed:
            raise SystemExit("the numbers disagree")
        whole = min(timeit.repeat(lambda: subprocess.check_output(command), number=1, repeat=7))
    own = min(timeit.repeat(lambda: pursuit.cop_numbers(lines, threads=1), number=1, repeat=7))
    print(f"cop_numbers on {len(lines):,} lines takes {own / whole:.2f} times the program's time")


def nothing(state: Any) -> float:
    return 0


def gap(state: Any) -> float:
    ((cat_row, cat_col),), ((row, col),) = state.cats, state.mice
    return float(max(abs(row - cat_row), abs(col - cat_col)) / 3)


def measure_heuristic(heuristic: Callable[[Any], float]) -> None:
    """All of A*'s time counts against the package, but for the function's own on plain objects."""
    games = hunt.generate(40, size=30, seed=1)
    asked = []

    def recording(state: hunt.State) -> float:
        asked.append(SimpleNamespace(cats=state.cats, mice=state.mice))
        return heuristic(state)

    for game in games:
        hunt.solve(game, heuristic=recording)
    whole = best_seconds(lambda: [hunt.solve(game, heuristic=heuristic) for game in games])
    own = best_seconds(lambda: list(map(heuristic, asked)))
    report(
        f"A* on 30x30, above the time of the heuristic {heuristic.__name__!r}",
        whole - own,
        len(asked),
    )


if __name__ == "__main__":
    measure_verdicts()
    geng = [shutil.which("nauty-geng") or "geng", "-cq", "10", "0/8"]
    graphs = subprocess.check_output(geng, text=True).split()
    measure_pursuits(graphs)
    measure_stream(graphs, sys.argv[1])
    measure_heuristic(nothing)
    measure_heuristic(gap)
