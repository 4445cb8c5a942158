"""Wrong arguments raise, and nothing crashes."""

import contextlib
import math

import numpy as np
import pandas as pd
import pytest

import catmouse
from catmouse import duel, hunt, pursuit

JUMPS = {"cat_jump": 1, "mouse_jump": 2}
DUEL = duel.Game(["M.C.F"], **JUMPS)
HUNT = hunt.generate(seed=1, size=5)[0]
PURSUIT = pursuit.Game([[1], [0, 2], [1]], mouse=0, cats=[2])
PIECES = {"size": 5, "cats": [(0, 0)], "mice": [(2, 2)], "cheeses": [(4, 4)]}
LIMITS = {"time_limit": 5, "memory_limit": "1G", "threads": 1}

ODD_VALUES = [
    *[None, True, -1, 0, 2**31, -(2**31), 2**70, 1.5, math.nan, math.inf, 1j, object(), len],
    *["", "x", "\0", "\ud800", b"\xff", [], [None], [[]], [[-1]], [""], {}, {1: 2}, {0, 1}],
    *[
        (0,),
        (1, 2, 3),
        (-1, 0),
        (2**31 - 1, 2**31 - 1),
        [(2**31 - 1, -(2**31))],
        [(0, 0)] * 70,
    ],
    *[np.zeros((2, 2)), np.array(1), DUEL, HUNT, HUNT.start, PURSUIT],
]
CALLS = [
    (duel.Game, {"board": ["M.C.F"], "mouse": (0, 1), "turn_limit": 9, "to_move": "cat", **JUMPS}),
    (duel.Game, {"size": 3, "mouse": (0, 0), "cat": (0, 1), "food": (0, 2), **JUMPS}),
    (duel.mouse_wins, {"game": ["M.C.F"], **JUMPS, **LIMITS}),
    (duel.analyse, {"game": DUEL, **LIMITS}),
    (duel.table, {"game": DUEL, "food": (0, 0), **LIMITS}),
    (duel.generate, {"count": 1, "seed": 1, "size": 3, "walls": 0.1, "winner": "cat"}),
    (DUEL.after, {"move": (0, 1)}),
    (hunt.Game, {**PIECES, "cat_moves": "king", "cat_pass": True, "mouse_speed": 2}),
    (hunt.State, {**PIECES, "targets": [None], "mouse_target": "keep"}),
    (hunt.solve, {"game": HUNT, "search": "astar", "heuristic": None, "node_limit": 99, **LIMITS}),
    (hunt.check, {"game": HUNT, "plan": None, "plan_xy": False}),
    (hunt.audit, {"heuristic": lambda state: 9, "games": [HUNT], "most_listed": 1}),
    (hunt.generate, {"count": 1, "seed": 1, "size": 5, "cats": 1, "mice": 1, "cheeses": 1}),
    (
        hunt.compare,
        {"searches": ["bfs"], "heuristics": {}, "count": 1, "sizes": [4], "mouse_speeds": [1]},
    ),
    (HUNT.start.after, {"move": HUNT.start.legal_moves()[0]}),
    (HUNT.start.cat_moves, {"cat": 0}),
    (HUNT.start.forecast, {"moves": 1}),
    (pursuit.solve, {"game": [[1], [0]], "mouse": 0, "cats": [1], "food": [], "directed": True}),
    (pursuit.solve, {"game": {"a": "b", "b": "a"}, "mouse": "a", "cats": ["b"], "food": []}),
    (
        pursuit.solve,
        {"size": 2, "mouse": (0, 0), "cats": [(1, 1)], "food": [], "cat_moves": "king"},
    ),
    (pursuit.Game, {"board": [(0, 1)], "form": "edges"}),
    (pursuit.Game, {"board": [[0]], "form": "matrix"}),
    (pursuit.Game, {"board": [[]], "form": "lists"}),
    (pursuit.number, {"board": PURSUIT, "cats": 1, **LIMITS}),
    (pursuit.generate, {"count": 1, "seed": 1, "size": 3, "walls": 0, "cats": 1, "foods": 1}),
    (pursuit.leetcode_913, {"lists": [[1], [0, 2], [1]]}),
    (PURSUIT.after, {"move": [1]}),
    (catmouse.read, {"text": "Bw", "game": "pursuit", "form": "graph6"}),
]


@pytest.mark.filterwarnings("ignore::catmouse.InputWarning")
@pytest.mark.parametrize(
    ("function", "good"), CALLS, ids=lambda part: getattr(part, "__name__", "")
)
def test_any_argument_may_be_anything(function, good):
    function(**good)
    for name in good:
        for value in ODD_VALUES:
            with contextlib.suppress(TypeError, ValueError, catmouse.GaveUp):
                repr(function(**good | {name: value}))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: duel.Game(["MCF"]), catmouse.InputError, "needs cat-jump and mouse-jump"),
        (lambda: duel.Game(["MCF"], catJump=1), TypeError, "did you mean 'cat_jump'"),
        (lambda: duel.solve(DUEL, timelimit=1), TypeError, "unexpected keyword 'timelimit'"),
        (lambda: duel.Game(DUEL, cat_jump=0), catmouse.InputError, "1 or more"),
        (lambda: duel.Game(DUEL, cat_jump=1.5), TypeError, "cat_jump must be"),
        (lambda: duel.Game(["MCF", ".."], **JUMPS), catmouse.InputError, "row 1 has 2 cells"),
        (lambda: duel.Game(DUEL, size=3), TypeError, "not both"),
        (lambda: duel.solve(HUNT), TypeError, "its own Game"),
        (lambda: duel.solve(DUEL, time_limit=0), catmouse.InputError, "above 0"),
        (lambda: hunt.solve(HUNT, "bsf"), catmouse.InputError, "did you mean 'bfs'"),
        (lambda: hunt.solve(HUNT, "bfs", heuristic=len), catmouse.InputError, "astar"),
        (lambda: hunt.solve(HUNT, "bfs", tree="no"), TypeError, "tree must be a bool"),
        (lambda: hunt.compare(size=5, sizes=[6]), TypeError, "not both"),
        (lambda: hunt.compare(mouse_speed=2, mouse_speeds=[1]), TypeError, "not both"),
        (lambda: hunt.compare({"h": id}, heuristics={"h": id}), catmouse.InputError, "twice"),
        (lambda: hunt.check(HUNT, {(0, 1), (2, 2)}), TypeError, "not a set"),
        (lambda: duel.Game([["M", "..", "CF"]], **JUMPS), TypeError, "or its letters"),
        (lambda: duel.Game([{"M", "C", "F"}], **JUMPS), TypeError, "or its letters"),
        (lambda: duel.Game(pd.DataFrame(columns=["MCF"]), **JUMPS), TypeError, "to_numpy"),
        (lambda: hunt.Game(HUNT, cats=(0, 0)), TypeError, "a list of pairs"),
        (lambda: hunt.Game(HUNT, cats=[(9, 9)]), catmouse.InputError, "9,9"),
        (lambda: pursuit.Game(PURSUIT, cats=2), TypeError, "a list of vertices"),
        (lambda: pursuit.Game(PURSUIT, cats=[3]), catmouse.InputError, "0 to 2"),
    ],
)
def test_a_mistake_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_an_empty_cell_is_floor():
    assert duel.Game([["M", "", "C", "", "F"]], **JUMPS) == DUEL


def test_a_set_of_cells_is_taken_in_reading_order():
    cheeses = {(row, 4 - row) for row in (0, 1, 3, 4)}
    assert hunt.Game(**PIECES | {"cheeses": cheeses}).cheeses == tuple(sorted(cheeses))
