"""Python obeys or refuses the cases that the other faces are held to."""

import warnings

import pytest
import spellings

import catmouse
from catmouse import duel, hunt, pursuit

SEED = 1728
MODULES = {"duel": duel, "hunt": hunt, "pursuit": pursuit}


def games_of(case):
    """The game by each way of reading text, or None for a way that refuses it."""
    ways = (
        lambda: MODULES[case.game].Game(case.text, **case.reading),
        lambda: catmouse.read(text=case.text, game=case.game, **case.reading)[0],
    )
    for way in ways:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", catmouse.InputWarning)
            try:
                game = way()
            except catmouse.InputError:
                game = None
        yield game


def test_every_setting_is_obeyed_or_refused():
    for case in spellings.setting_cases(SEED):
        meant = None
        if case.settings is not None:
            keywords = {spellings.snake(name): value for name, value in case.settings.items()}
            meant = MODULES[case.game].Game(spellings.ROWS[case.game], **keywords)
        for game in games_of(case):
            assert game == meant or (game is None and not case.promised), case


def test_a_setting_beside_a_graph_is_obeyed_or_refused():
    for case in spellings.graph_setting_cases():
        for game in games_of(case):
            assert game is None or game.settings["lazy"], case


def test_one_graph_has_one_number():
    for number, cases in spellings.graph_cases(SEED, graphs=30):
        for case in cases:
            assert pursuit.cop_number(case.text, **case.reading) == number, case
            assert pursuit.number(case.text, time_limit=100, **case.reading).number == number, case


def test_rows_and_text_take_the_same_characters():
    rows = ["%%%%%", "%G  %", "% % %", "%  P%", "%%%%%"]
    reading = {"wall": "%", "floor": " ", "symbols": "G,P,F,."}
    meant = pursuit.Game(["#####", "#C..#", "#.#.#", "#..M#", "#####"])
    assert pursuit.Game(rows, **reading) == pursuit.Game("\n".join(rows), **reading) == meant
    assert duel.mouse_wins(["MFxC"], wall="x", cat_jump=3, mouse_jump=1, to_move="cat")


def test_an_error_names_the_keyword_that_settles_it():
    with pytest.raises(catmouse.InputError, match="header="):
        pursuit.cop_number("here there\nhall yard\nyard shed\n", form="edges")
    assert pursuit.cop_number("here there\nhall yard\nyard shed\n", form="edges", header=True) == 1


def test_reading_is_within_a_calls_limits():
    edges = "".join(f"{a} {b}\n" for a in range(1000) for b in range(a))
    for limit, resource in ({"time_limit": 1e-6}, "time"), ({"memory_limit": "1M"}, "memory"):
        with pytest.raises(catmouse.GaveUp) as caught:
            pursuit.number(edges, form="edges", **limit)
        assert (caught.value.resource, caught.value.known) == (resource, {})


def test_a_plan_is_chosen_by_its_label_or_read_backward(standard):
    output = "BFS: 5,4 4,6 2,7 3,9\nDFS: 5,4 5,6\n"
    with pytest.raises(catmouse.InputError, match="label="):
        hunt.check(standard, output)
    assert hunt.check(standard, output, label="bfs").correct
    assert hunt.check(standard, "3,9 2,7 4,6 5,4").reading == {"plan_reversed": True}
    assert hunt.check(standard, "3,9 2,7 4,6 5,4", plan_reversed=True).correct


def test_a_named_graph_is_written_with_its_names():
    game = pursuit.Game({"hall": ["yard"], "yard": ["hall"]}, mouse="hall", cats=["yard"])
    assert pursuit.Game(game.to_json()) == game
