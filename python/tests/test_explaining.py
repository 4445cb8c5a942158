"""Explanations, puzzles and links."""

import pickle

import pytest

import catmouse
from catmouse import duel, hunt, pursuit

ROOMS = {"hall": ["den", "attic"], "den": ["hall"], "attic": ["hall"]}


def test_a_duel_is_explained_step_by_step():
    found = duel.explain(["####F", "#C...", "M...."], cat_jump=1, mouse_jump=2)
    assert [step.answer for step in found.steps] == [(2, 2), (2, 4), (0, 4)]
    assert found.steps[1].replies == [(1, 1), (1, 2), (2, 1)]
    assert (found.side, found.turns, found.complete) == ("mouse", 5, True)
    assert "That takes the food on turn 5." in found.text
    assert pickle.loads(pickle.dumps(found)) == found
    assert [step.sequel for step in duel.explain(found.game, depth=1).steps] == ["cut"]
    with pytest.raises(catmouse.InputError):
        duel.explain(found.game, depth=0)


def test_a_pursuit_is_explained_in_its_own_labels():
    found = pursuit.explain(ROOMS, mouse="den", cats=["attic"], to_move="cat")
    assert [step.answer for step in found.steps] == [("hall",), None]
    assert "The cat goes to hall." in found.text
    path = pursuit.explain({30: [20], 20: [30, 10], 10: [20]}, mouse=30, cats=[10], to_move="cat")
    assert path.steps[0].answer == (20,)


def test_puzzles_rise_and_are_won_by_their_solutions():
    pack = duel.puzzles(4, seed=3, size=6)
    assert pack == duel.puzzles(4, seed=3, size=6, threads=1)
    assert [puzzle.difficulty for puzzle in pack] == sorted(puzzle.difficulty for puzzle in pack)
    for puzzle in pack:
        assert duel.solve(puzzle.game).line == puzzle.solution
        assert puzzle.link == puzzle.game.to_link(unsolved=True)
    with pytest.raises(catmouse.InputError, match="more than cat-jump"):
        duel.puzzles(cat_jump=2, mouse_jump=2)


@pytest.mark.parametrize(
    "game",
    [
        duel.Game(["M#C", "..F"], cat_jump=1, mouse_jump=4, turn_limit=None, to_move="cat"),
        hunt.Game(size=6, cats=[(5, 5), (0, 0)], mice=[(1, 3)], cheeses=[(4, 1)], mouse_speed=2),
        pursuit.Game(["M#C", "C.F"], lazy=True, cat_moves="king"),
        pursuit.Game(ROOMS, mouse="den", cats=["attic"]),
    ],
)
def test_a_link_reads_back_as_its_game(game):
    assert catmouse.read(text=game.to_link()) == [game]
