"""mypy checks this file. Each `type: ignore` is a mistake that the package's types must catch."""

from pathlib import Path
from typing import assert_type

import catmouse
from catmouse import duel, hunt, pursuit


def gap(state: hunt.State) -> float:
    return abs(state.cats[0][0] - state.mice[0][0]) / 3


def use() -> None:
    game = duel.Game(["M.C...F"], cat_jump=1, mouse_jump=4, turn_limit=None)
    assert_type(duel.solve(game, time_limit=2).turns, int | None)
    assert_type(game.after(game.legal_moves()[0]), duel.Game)
    hunts = catmouse.read(Path("boards.txt"), game="hunt")
    assert_type(hunt.audit(gap, hunts).overestimates[0].state, hunt.State)
    assert_type(hunt.solve(hunts[0].start, heuristic=gap).moves, int | None)
    assert_type(pursuit.number({"a": ["b"], "b": ["a"]}, lazy=True).number, int | None)

    duel.Game(["MCF"], cat_jmp=1)  # type: ignore[call-arg]
    hunt.generate(mouse_step="straight")  # type: ignore[arg-type]
    hunt.solve(game)  # type: ignore[arg-type]
