import functools
import itertools

import numpy as np
import pytest

import catmouse
from catmouse import duel

JUMPS = {"cat_jump": 1, "mouse_jump": 2}
ROWS = ["####F", "#C...", "M...."]


@functools.cache
def plain_mouse_wins(game):
    """A student's minimax, on the package's rules alone."""
    if game.winner:
        return game.winner == "mouse"
    choose = any if game.to_move == "mouse" else all
    return choose(plain_mouse_wins(game.after(move)) for move in game.legal_moves())


def test_solves_the_first_example():
    game = duel.Game(["M.C...F"], cat_jump=1, mouse_jump=4)
    solution = duel.solve(game)
    assert (solution.winner, solution.turns, solution.reason) == ("mouse", 3, None)
    assert [move.by for move in solution.line] == ["mouse", "cat", "mouse"]
    assert functools.reduce(duel.Game.after, [m.to for m in solution.line], game).winner == "mouse"
    lost = duel.solve(game, mouse_jump=3)
    assert (lost.winner, lost.turns, lost.reason, lost.line) == ("cat", None, "blocked", None)


@pytest.mark.parametrize(
    "board",
    [
        tuple(ROWS),
        [list(row) for row in ROWS],
        np.array([list(row) for row in ROWS]),
        np.array(ROWS),
        "\n".join(ROWS),
        "\r\n".join(ROWS).lower().encode("utf-16"),
        'grid = ["####F","#C...","M...."], catJump = 7, mouseJump = 7',
    ],
)
def test_takes_a_board_in_any_form(board):
    assert duel.Game(board, **JUMPS) == duel.Game(ROWS, **JUMPS)
    assert duel.mouse_wins(board, **JUMPS)


def test_keywords_are_laid_over_a_board():
    game = duel.Game(size=(1, 7), mouse=(0, 0), cat=np.array([0, 2]), food=[0, 6], **JUMPS)
    assert game == duel.Game(["M.C...F"], cat_jump=np.int64(1), mouse_jump="2")
    changed = duel.Game(game, cat=(0, 3), turn_limit=None, to_move="cat")
    assert (changed.mouse, changed.cat, changed.food) == ((0, 0), (0, 3), (0, 6))
    assert changed.settings == {**JUMPS, "turn_limit": None, "to_move": "cat"}


@pytest.mark.parametrize("turn_limit", [1, 2, 3, 6])
def test_a_search_on_the_rules_agrees_in_every_position_of_a_game(turn_limit):
    for game in duel.generate(40, size=(3, 4), seed=1, turn_limit=turn_limit, **JUMPS):
        for step in itertools.count():
            expected = plain_mouse_wins(game)
            assert duel.mouse_wins(game) == expected
            assert (duel.solve(game).winner == "mouse") == expected
            if game.winner:
                break
            moves = game.legal_moves()
            game = game.after(moves[step % len(moves)])
        assert game.legal_moves() == []
        with pytest.raises(catmouse.InputError, match="over"):
            game.after(game.mouse)


def test_an_illegal_move_says_why():
    with pytest.raises(catmouse.InputError, match="1,0 is a wall"):
        duel.Game(ROWS, **JUMPS).after((1, 0))


@pytest.mark.parametrize("to_move", ["mouse", "cat"])
def test_the_table_agrees_with_analysis_and_tells_standoffs(to_move):
    game = duel.Game(["M..#.", ".#.#.", "..C#F"], to_move=to_move, turn_limit=1, **JUMPS)
    table = duel.table(game)
    assert table.mouse_turns.shape == table.cat_turns.shape == (3, 5, 3, 5)
    outcomes = set()
    for mouse, cat in itertools.product(np.ndindex(3, 5), repeat=2):
        expected = {"mouse": -1, "cat": -1}
        if "#" not in (game.grid[row][col] for row, col in (mouse, cat)):
            forced = duel.analyse(game, mouse=mouse, cat=cat).forced
            outcomes.add(forced and forced.by)
            expected |= {forced.by: forced.turns} if forced else {}
        assert table.mouse_turns[mouse + cat] == expected["mouse"]
        assert table.cat_turns[mouse + cat] == expected["cat"]
    assert outcomes == {"mouse", "cat", None}


def test_a_survey_needs_only_food_and_sums_up_the_table():
    rows = ["..#..", ".....", ".#..F"]
    survey = duel.survey(rows, **JUMPS)
    turns = duel.table(rows, **JUMPS).mouse_turns
    assert (survey.starts, survey.mouse_wins) == (12 * 11, (turns > 0).sum())
    assert survey.longest.turns == turns.max() == turns[survey.longest.mouse + survey.longest.cat]
    shares = (turns > 0).sum(axis=(2, 3)) / 11
    shares[0, 2] = shares[2, 1] = shares[2, 4] = np.nan
    np.testing.assert_array_equal(survey.heat_map, shares)


def test_a_table_that_cannot_fit_is_refused_with_its_size():
    with pytest.raises(catmouse.GaveUp, match=r"needs at least .* TiB") as caught:
        duel.table(size=1024, food=(0, 0), **JUMPS)
    assert caught.value.resource == "memory"
    with pytest.raises(catmouse.GaveUp, match=r"may use 1\.0 MiB"):
        duel.table(size=32, food=(0, 0), memory_limit="1M", **JUMPS)


def test_analysis_values_every_move():
    game = duel.Game(ROWS, **JUMPS)
    analysis = duel.analyse(game)
    assert sorted(move.to for move in analysis.legal_moves) == game.legal_moves()
    assert analysis.legal_moves[0].forced == analysis.forced == ("mouse", 5)
    assert game.mouse in analysis.winning_mouse_starts
    assert duel.minimax(game, turn_limit=5).winner == "mouse"
    assert duel.minimax(game, turn_limit=4).winner == "cat"


def test_analysis_that_gives_up_keeps_the_winner():
    with pytest.raises(catmouse.GaveUp) as caught:
        duel.analyse(size=256, mouse=(0, 1), cat=(99, 99), food=(0, 0), memory_limit="8M", **JUMPS)
    assert caught.value.known["winner"] == "mouse"


def test_generates_by_seed_and_filter():
    games = duel.generate(5, seed=7, size="5x6", min_turns=5)
    assert games == duel.generate(5, seed=7, size=(5, 6), min_turns=5) != duel.generate(5, seed=8)
    assert all(game.size == (5, 6) and duel.solve(game).turns >= 5 for game in games)
    assert duel.solve(duel.longest(seed=1, size=4, iterations=2000)).turns > 7
