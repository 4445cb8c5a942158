import functools

import networkx as nx
import pytest

import catmouse
from catmouse import pursuit


@functools.cache
def cats_win_within(game, turns):
    """A student's minimax, on the package's rules alone."""
    if game.winner or turns == 0:
        return game.winner == "cat"
    choose = any if game.to_move == "cat" else all
    return choose(cats_win_within(game.after(move), turns - 1) for move in game.legal_moves())


@pytest.mark.parametrize(
    "graph",
    [
        nx.petersen_graph(),
        nx.MultiGraph(nx.petersen_graph()),
        nx.to_dict_of_lists(nx.petersen_graph()),
        [list(nx.petersen_graph()[vertex]) for vertex in range(10)],
        nx.to_graph6_bytes(nx.petersen_graph()),
        nx.to_sparse6_bytes(nx.petersen_graph(), header=False).decode(),
    ],
)
def test_takes_a_graph_in_any_form(graph):
    found = pursuit.number(graph)
    assert (found.number, found.caught, found.rounds) == (3, True, 1)
    assert nx.is_dominating_set(nx.petersen_graph(), found.start)
    assert pursuit.cop_number(graph) == 3
    assert not pursuit.can_catch(graph, 2)
    too_few = pursuit.number(graph, cats=2)
    assert (too_few.number, too_few.caught, too_few.start) == (None, False, None)


def test_answers_in_the_labels_given():
    labels = [3, "3", (0, 1), frozenset("x"), 0, "\ud800<"]
    game = pursuit.Game(nx.path_graph(labels), mouse=0, cats=["3"], to_move="cat")
    assert (game.mouse, game.cats) == (0, ("3",))
    assert set(game.legal_moves()) == {(3,), ("3",), ((0, 1),)}
    assert game.graph["3"] == (3, (0, 1))
    analysis = pursuit.analyse(game)
    assert analysis.legal_moves[0] == (((0, 1),), "cat", 7)
    assert analysis.line[-1] == ("cat", (labels[-1],))
    assert pursuit.number(game).start[0] in labels[2:4]
    with pytest.raises(catmouse.InputError, match="no vertex 'z'"):
        game.after(["z"])


def test_an_edge_list_has_its_names(tmp_path):
    (tmp_path / "town.edges").write_text("home park\npark shop\n")
    assert pursuit.number(tmp_path / "town.edges").start == ("park",)
    assert pursuit.winner(tmp_path / "town.edges", mouse="home", cats=["shop"]) == "cat"


def test_directed_graphs():
    ring = nx.cycle_graph("abcd", create_using=nx.DiGraph)
    game = pursuit.Game(ring, mouse="a", cats=["c"], mouse_pass=False)
    assert game.settings["directed"]
    assert game.legal_moves() == [("b",)]
    assert pursuit.cop_number({"a": ["b"]}, directed=True) == 1
    with pytest.raises(catmouse.InputError, match="from a to b but none leads back"):
        pursuit.number({"a": ["b"]})


def test_leetcode_913():
    first = pursuit.leetcode_913([[2, 5], [3], [0, 4, 5], [1, 4, 5], [2, 3], [0, 2, 3]])
    solution = pursuit.solve(first)
    assert (solution.winner, solution.turns, solution.line) == ("standoff", None, None)
    assert pursuit.winner(pursuit.leetcode_913([[1, 3], [0], [3], [0, 2]])) == "mouse"
    assert pursuit.Game("[[1,3],[0],[3],[0,2]]") == pursuit.leetcode_913([[1, 3], [0], [3], [0, 2]])


@pytest.mark.parametrize(
    "settings",
    [{}, {"lazy": True, "mouse_pass": False}, {"cat_moves": "king", "cat_on_food": "barred"}],
)
def test_a_search_on_the_rules_agrees_along_the_line(settings):
    captures = 0
    for game in pursuit.generate(8, size=3, foods=1, seed=1, **settings):
        solution = pursuit.solve(game)
        if solution.winner != "cat":
            assert not cats_win_within(game, 4)
            continue
        captures += 1
        for played, move in enumerate(solution.line):
            left = solution.turns - played
            assert pursuit.solve(game).turns == left
            assert cats_win_within(game, left)
            assert not cats_win_within(game, left - 1)
            game = game.after(move.to)
        assert (game.winner, game.legal_moves()) == ("cat", [])
    assert captures > 0


def test_grids_have_cells_for_places():
    game = pursuit.Game(["C.#", "..M", "F.C"], cat_on_food="allowed")
    assert (game.mouse, game.cats, game.food) == ((1, 2), ((0, 0), (2, 2)), ((2, 0),))
    assert pursuit.Game(game, food=[]).food == ()
    assert pursuit.number(size=(1, 3)).start == ((0, 1),)


def test_a_bare_board_has_a_number_but_no_winner():
    with pytest.raises(catmouse.InputError, match="give mouse and cats"):
        pursuit.solve(nx.path_graph(3))


def test_a_number_that_gives_up_keeps_what_it_proved():
    with pytest.raises(catmouse.GaveUp) as caught:
        pursuit.number(nx.cycle_graph(5000), memory_limit="40M")
    known = caught.value.known
    assert (known["number"], known["more_than"], known["at_most"]) == (2, 1, 2)
    assert "fence" in known["why"]["upper"]

    with pytest.raises(catmouse.GaveUp) as caught:
        pursuit.cop_number(nx.hypercube_graph(8), lazy=True, memory_limit="4M")
    known = caught.value.known
    assert (known["more_than"], known["at_most"]) == (4, 256)
    assert "haven" in known["why"]["lower"]


def test_a_number_says_how_it_was_proved():
    assert "corners" in pursuit.number(nx.cycle_graph(100)).why.lower
    assert pursuit.number(nx.cycle_graph(100), cats=2).why is None
