"""What every game and result can do."""

import dataclasses
import json
import multiprocessing
import pickle
import typing
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

import catmouse
from catmouse import _native, duel, hunt, pursuit

DUEL = duel.Game(["####F", "#C...", "M...."], cat_jump=1, mouse_jump=2)
HUNT = hunt.generate(seed=1, size=7, cats=2, mice=2, cheeses=9, mouse_target="keep")[0]
GRID = pursuit.generate(seed=1, size=4, foods=1, cat_moves="king")[0]
GRAPH = pursuit.Game(nx.path_graph(["<script>", (1, 2), 5]), mouse=5, cats=["<script>"])
AUDIT = hunt.audit(lambda state: 9 * len(state.mice), HUNT)
OBJECTS = [
    DUEL,
    DUEL.after((2, 1)),
    duel.Game(DUEL, turn_limit=1).after((2, 1)),
    duel.Game(DUEL, cat=DUEL.mouse),
    duel.generate(seed=1, size=200)[0],
    duel.solve(DUEL),
    duel.solve(DUEL, mouse_jump=1),
    duel.analyse(DUEL),
    duel.minimax(DUEL),
    duel.survey(DUEL),
    duel.table(DUEL),
    HUNT,
    HUNT.start.after(HUNT.start.legal_moves()[0]),
    hunt.generate(seed=1, size=100, cats=16, mice=32, cheeses=4096)[0],
    hunt.solve(HUNT),
    hunt.solve(["C.MF"]),
    hunt.check(HUNT, hunt.solve(HUNT)),
    hunt.check(HUNT, None),
    AUDIT,
    AUDIT.overestimates[0],
    AUDIT.inconsistencies[0],
    GRID,
    GRAPH,
    GRAPH.after([(1, 2)]),
    pursuit.Game("Cr"),
    pursuit.Game([[]]),
    pursuit.solve(GRID),
    pursuit.analyse(GRAPH),
    pursuit.number(nx.petersen_graph()),
    pursuit.number(GRID, cats=1),
]
each_object = pytest.mark.parametrize("value", OBJECTS, ids=lambda value: type(value).__name__)


@each_object
def test_has_a_short_repr(value):
    assert f".{type(value).__name__}(" in repr(value)
    assert len(repr(value)) < 300


@each_object
def test_draws_itself(value):
    tags = {element.tag for element in ElementTree.fromstring(value._repr_svg_()).iter()}
    assert "{http://www.w3.org/2000/svg}svg" in tags
    assert not any("script" in tag for tag in tags)


def assert_same(copy, value):
    assert (repr(copy), copy.to_svg()) == (repr(value), value.to_svg())
    if isinstance(value, duel.Survey | duel.Table):
        np.testing.assert_equal(vars(copy), vars(value))
    else:
        assert copy == value
    if not dataclasses.is_dataclass(value):
        assert hash(copy) == hash(value)


@each_object
def test_can_be_pickled_with_every_protocol(value):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert_same(pickle.loads(pickle.dumps(value, protocol)), value)
    assert_same(deepcopy(value), value)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_errors_can_be_pickled(protocol):
    for error in (catmouse.InputError("bad", "file", 3), catmouse.GaveUp("late", "time", {"a": 1})):
        copy = pickle.loads(pickle.dumps(error, protocol))
        assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_what_a_release_pickled_opens_whole():
    """The file has pickle.dumps(OBJECTS), as version 1.1.0 made it from the list above."""
    pytest.importorskip("numpy._core", reason="its arrays were pickled by NumPy 2")
    stored = pickle.loads(Path(__file__).with_name("1.1.0.pickle").read_bytes())
    may_change = {"summary", "problem", "seconds", "expanded", "generated"}
    for old, new in zip(stored, OBJECTS, strict=True):
        assert type(old) is type(new)
        assert "<svg" in old.to_svg()
        if not dataclasses.is_dataclass(new):
            assert_same(old, new)
            continue
        for field in dataclasses.fields(new):
            # Reading each one shows that a field added since has a default.
            value = getattr(old, field.name)
            if isinstance(old, pursuit.Number) and old.number and field.name == "start":
                # The Petersen graph has many best starts, and this is the one that was stored.
                assert value == (1, 4, 5)
            elif isinstance(old, pursuit.Solution) and field.name == "line" and value:
                # Of equally good lines, any may be given.
                assert [move.by for move in value] == [move.by for move in new.line]
            elif field.name in vars(old).keys() - may_change:
                np.testing.assert_equal(value, getattr(new, field.name))


def test_a_large_graph_is_shown_as_text():
    game = pursuit.Game(nx.path_graph(500))
    assert game._repr_svg_() is None
    assert repr(game) == "pursuit.Game(vertices=500)"


def test_work_and_errors_cross_processes():
    games = hunt.generate(4, seed=1)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert [s.plan for s in pool.map(hunt.solve, games)] == [hunt.solve(g).plan for g in games]
        assert (
            pool.submit(hunt.solve, games[0], "bfs", node_limit=1).exception().resource == "nodes"
        )
        assert pool.submit(duel.Game, "cat-jump: 0\nMCF").exception().line == 1


@pytest.mark.parametrize(
    ("result", "line"),
    [
        (duel.solve(DUEL), DUEL._native.ask("solve", {})[0]),
        (duel.analyse(DUEL), DUEL._native.ask("analyse", {})[0]),
        (duel.survey(DUEL), DUEL._native.survey({})[0][0]),
        (hunt.solve(HUNT), _native.ask_hunt(HUNT.start, "solve", {})[0]),
        (pursuit.analyse(GRID), GRID._native.ask("analyse", {})[0]),
        (pursuit.number(GRID), GRID._native.ask("number", {})[0]),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_result_has_the_fields_of_its_json(result, line):
    assert [name for name in json.loads(line) if not hasattr(result, name)] in ([], ["game"])


@pytest.mark.parametrize(("module", "game"), [(duel, DUEL), (hunt, HUNT), (pursuit, GRID)])
def test_the_types_of_the_settings_are_those_of_the_librarys_table(module, game):
    hints = typing.get_type_hints(module.Settings)
    assert list(hints) == list(game.settings)
    for name, hint in hints.items():
        if typing.get_origin(hint) is not typing.Literal:
            continue
        *others, last = typing.get_args(hint)
        with pytest.raises(catmouse.InputError, match=f"be {', '.join(others)} or {last}, not"):
            module.Game(game, **{name: "other"})
        assert module.Game(game, **{name: last}).settings[name] == last
