"""Searches that are the user's own: racing them, marking them, and what they need of states."""

import heapq
import itertools
import pickle
import runpy

import numpy as np
import pytest

import catmouse
from catmouse import hunt

SOLUTION = runpy.run_path("examples/assignment/solution.py")


def built_in(name):
    def search(start):
        solution = hunt.solve(start, name)
        return solution.plan, solution.expanded

    return search


def columns(rows, search):
    keys = "board", "outcome", "moves", "cheese_eaten", "optimal", "expanded"
    return [[row[key] for key in keys] for row in rows if row["search"] == search]


@pytest.mark.parametrize("recipe", [{}, {"size": 6, "cats": 2, "mice": 2, "cat_pass": True}])
def test_an_own_search_gets_the_rows_of_its_twin(recipe):
    own = {"mine": built_in("dfs")}
    rows = hunt.compare(["dfs"], own=own, count=30, seed=1, **recipe)
    assert columns(rows, "mine") == columns(rows, "dfs")
    assert {row["optimal"] for row in rows} >= {True, False}
    assert (rows[1]["search"], rows[1]["generated"]) == ("mine", None)


def test_a_plan_may_be_cells_or_an_array_and_may_begin_with_the_start():
    def cells(start):
        plan, nodes = built_in("bfs")(start)
        return plan and np.array([cell for (cell,) in [start.cats, *plan]]), np.int64(nodes)

    rows = hunt.compare(["bfs"], own={"mine": cells}, count=20, seed=1)
    assert columns(rows, "mine") == columns(rows, "bfs")


def test_an_own_search_may_give_up_or_pass_a_limit():
    def quits(start):
        raise catmouse.GaveUp("no more")

    own = {"quits": quits, "wide": lambda start: (hunt.solve(start).plan, 11)}
    rows = hunt.compare([], own=own, count=2, seed=1, node_limit=10)
    assert [row["outcome"] for row in rows] == ["gave_up"] * 4


@pytest.mark.parametrize(
    ("search", "error", "message"),
    [
        (lambda start: (None, 1), catmouse.InputError, "'mine' is wrong on board .* but one wins"),
        (lambda start: ([(99, 99)], 1), catmouse.InputError, "Move 1 is illegal"),
        (lambda start: None, TypeError, "its plan and its count of nodes"),
        (lambda start: 1 / 0, ZeroDivisionError, "division"),
        ("bfs", TypeError, "must be a function"),
    ],
)
def test_a_wrong_answer_is_never_raced(search, error, message):
    with pytest.raises(error, match=message):
        hunt.compare([], own={"mine": search}, count=5, seed=1)


def test_states_are_in_one_total_order():
    games = [
        game
        for rules in [{}, {"cat_pass": True}, {"mouse_speed": 2}, {"mouse_target": "keep"}]
        for game in hunt.generate(2, size=4, mice=2, seed=1, **rules)
    ]
    states = {game.start.after(move) for game in games for move in game.start.legal_moves()}
    heap = [(0, state) for state in states]
    heapq.heapify(heap)
    ordered = [heapq.heappop(heap)[1] for _ in states]
    for (i, one), (j, other) in itertools.product(enumerate(ordered), repeat=2):
        assert [one < other, one <= other, one > other, one >= other] == [
            i < j,
            i <= j,
            i > j,
            i >= j,
        ]
    with pytest.raises(TypeError):
        assert ordered[0] < 1


def test_the_audit_finds_the_games_on_which_counting_moves_costs_cheese():
    games = hunt.generate(200, size=6, mice=2, cheeses=5, seed=1)
    audit = hunt.audit(lambda state: 0, games)
    assert audit.admissible
    assert audit.cheese_loss_count == len(audit.cheese_losses) > 0
    assert "costs cheese" in str(audit)
    assert "<svg" in audit.to_svg()
    game_of = {game.start: game for game in games}
    for loss in audit.cheese_losses:
        grade = hunt.check(game_of[loss.state], loss.plan)
        assert grade.cheese_eaten == loss.cheese_eaten > loss.least_eaten == grade.best.cheese_eaten

    def thrifty(state):
        """Infinite off the best plan."""
        return 0 if state in on_best_plan else float("inf")

    start = audit.cheese_losses[0].state
    on_best_plan = {*itertools.accumulate(hunt.solve(start).plan, hunt.State.after, initial=start)}
    assert not hunt.audit(thrifty, game_of[start]).cheese_losses


def test_a_function_of_the_question_is_marked_as_its_program_is():
    marks = hunt.grade(SOLUTION["answer"])
    assert (marks.score, marks.reading) == (100, None)
    assert list(marks.searches) == ["bfs", "dfs", "astar:1", "astar:2", "astar:mean"]
    assert marks.searches["bfs"].nodes.games == marks.searches["bfs"].genuine == 20
    assert marks.searches["astar:1"].overestimates == 0
    assert str(marks).startswith("It scores 100.")
    assert pickle.loads(pickle.dumps(marks)) == marks


def as_function(search):
    def run(start):
        pieces = {name: getattr(start, name) for name in ("size", "cats", "mice", "cheeses")}
        answer = SOLUTION["answer"](pieces | {"search": search})
        return answer | {"trace": np.array(answer["trace"])}

    return run


def test_functions_of_the_start_are_marked_by_their_names():
    marks = hunt.grade({"bfs": as_function("bfs"), "dfs": as_function("bfs")}, count=5, seed=2)
    assert marks.score == 75
    assert "newest state" in marks.searches["dfs"].problem
    assert marks.searches["dfs"].question["search"] == "dfs"


def test_an_exception_costs_its_board_alone():
    games = hunt.generate(4, size=6, seed=1)

    def fragile(start):
        return as_function("bfs")(start) if start != games[2].start else {}["key"]

    marks = hunt.grade({"bfs": fragile}, games)
    assert marks.score == 75
    assert marks.searches["bfs"].problem.startswith("On board 3, the function raised KeyError")


def test_a_function_that_reads_the_rules_otherwise_is_told_so():
    keywords = {"search": "bfs", "mouse_step": "bearing"}
    assert hunt.grade(SOLUTION["answer"], **keywords).reading == {"mouse_step": "diagonal"}
    assert hunt.grade(SOLUTION["answer"], any_reading=True, **keywords).score == 100


def test_what_cannot_be_marked_is_refused():
    for call, message in [
        (lambda: hunt.grade({}), "no searches"),
        (lambda: hunt.grade({"greedy": print}), "choose from"),
        (lambda: hunt.grade(print, hunt.generate(mice=2)), "one cat and one mouse"),
        (lambda: hunt.grade(print, hunt.generate(), seed=1), "do not go with games"),
    ]:
        with pytest.raises(catmouse.InputError, match=message):
            call()
    with pytest.raises(TypeError, match="mouse_sped"):
        hunt.grade(print, mouse_sped=2)
