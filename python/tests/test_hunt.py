import math
import random

import numpy as np
import pandas as pd
import pytest

import catmouse
from catmouse import hunt

READINGS = [
    {},
    {"mouse_speed": 2, "after_meal": "stop", "caught_on_cheese": "eaten"},
    {"mouse_target": "keep", "cheese_ties": "first", "mouse_step": "bearing"},
    {"capture": "either", "cat_pass": True, "cat_moves": "king"},
    {"cat_moves": [(-2, 1), (1, 0), (0, -1)]},
]


def plain_costs(start):
    """The cost of every win, by a student's breadth-first search on the package's rules."""
    costs, layer, moves = set(), {start}, 0
    while layer:
        eaten = {len(start.cheeses) - len(s.cheeses) for s in layer if s.winner == "cat"}
        costs |= {(cheese, moves) for cheese in eaten}
        layer = {state.after(move) for state in layer for move in state.legal_moves()}
        moves += 1
    return costs


def euclid(state):
    return math.dist(state.cats[0], state.mice[0]) / math.sqrt(5)


def zero(state):
    return 0


def test_solves_the_standard_example(standard):
    solution = hunt.solve(standard)
    assert (solution.winner, solution.moves, solution.cheese_eaten) == ("cat", 4, 1)
    assert solution.optimal is True
    assert solution.captures == [(4, 1, (1,), (3, 9))]
    assert (
        solution.mice == standard.start.forecast(4) == [((1, 8),), ((1, 9),), ((2, 9),), ((3, 9),)]
    )


@pytest.mark.parametrize("readings", READINGS)
def test_a_search_on_the_rules_agrees_at_the_start_and_midway(readings):
    chance = random.Random(1)
    for game in hunt.generate(
        3, size=5, cats=1, mice=2, cheeses=4, seed=1, **readings
    ) + hunt.generate(2, size=(3, 5), cats=2, mice=2, cheeses=3, seed=1, **readings):
        state = game.start
        while True:
            solution = hunt.solve(state)
            expected = min(plain_costs(state), default=(None, None))
            assert (solution.cheese_eaten, solution.moves) == expected
            assert solution.to_svg().startswith("<svg")
            parts = state.size, state.cats, state.all_mice, state.cheeses, state.targets
            assert hunt.State(*parts, **state.settings) == state
            if state.winner:
                break
            state = state.after(chance.choice(state.legal_moves()))


def test_a_state_lists_only_the_free_mice():
    state = hunt.State(size=8, cats=[(0, 0), (0, 0)], mice=[None, (4, 4)], cheeses=[(7, 7)])
    assert (state.mice, state.all_mice) == (((4, 4),), (None, (4, 4)))
    assert state.cat_moves(1) == [(1, 2), (2, 1)]
    assert len(state.legal_moves()) == 4


def test_too_many_joint_moves_are_refused():
    state = hunt.State(size=9, cats=[(4, 4)] * 16, mice=[(0, 0)], cheeses=[(0, 8)])
    with pytest.raises(catmouse.GaveUp):
        state.legal_moves()


def test_a_plan_by_your_own_heuristic_is_never_called_optimal(standard):
    seen = []
    solution = hunt.solve(standard, "astar", heuristic=lambda state: seen.append(state) or 0)
    assert (solution.moves, solution.optimal) == (4, False)
    # Each state is the function's to keep.
    assert seen[0] == standard.start
    assert len(set(seen)) > 10
    assert hunt.solve(standard, heuristic=lambda state: math.inf).winner == "cat"
    assert hunt.solve(standard, heuristic=lambda state: np.float32(1)).moves == 4


@pytest.mark.parametrize(
    "error", [KeyError("mine"), KeyboardInterrupt(), StopIteration(), catmouse.GaveUp("mine")]
)
@pytest.mark.parametrize(
    "call",
    [
        lambda game, heuristic: hunt.solve(game, heuristic=heuristic),
        lambda game, heuristic: hunt.audit(heuristic, [game]),
        lambda game, heuristic: hunt.compare(["bfs", heuristic], count=2),
    ],
)
def test_an_exception_in_a_heuristic_reaches_the_caller(standard, call, error):
    def failing(state):
        raise error

    with pytest.raises(type(error)) as caught:
        call(standard, failing)
    assert caught.value is error
    assert caught.traceback[-1].name == "failing"


@pytest.mark.parametrize(
    ("estimate", "error"), [(None, TypeError), ("3", TypeError), (math.nan, catmouse.InputError)]
)
def test_an_estimate_must_be_a_number(standard, estimate, error):
    with pytest.raises(error, match="estimate"):
        hunt.solve(standard, heuristic=lambda state: estimate)


def test_the_audit_finds_real_faults_smallest_first(standard):
    audit = hunt.audit(euclid, [standard, *hunt.generate(10, size=6, seed=1)], most_listed=20)
    assert not audit.admissible
    assert len(audit.overestimates) == 20 < audit.overestimate_count
    assert audit.overestimates[0].state.size == (6, 6)
    for case in audit.overestimates:
        assert case.estimate == euclid(case.state) > case.true_moves == hunt.solve(case.state).moves
    assert audit.inconsistencies
    for case in audit.inconsistencies:
        assert case.next == case.state.after(case.next.cats)
        assert case.estimate > case.next_estimate + 1


def test_the_audit_passes_a_perfect_heuristic(standard):
    audit = hunt.audit(lambda state: hunt.solve(state).moves or math.inf, standard)
    assert (audit.admissible, audit.consistent, audit.overestimates) == (True, True, [])
    assert audit.states > 100


def test_compare_races_everyone_on_the_generated_boards():
    rows = hunt.compare(
        ["astar", zero],
        heuristics={"line": euclid},
        sizes=[8, (6, 9)],
        mouse_speeds=[2, 1],
        count=30,
        seed=5,
    )
    runs = pd.DataFrame(rows)
    assert len(runs) == 3 * 2 * 2 * 30
    assert list(runs.search[:3]) == ["astar:intercept", "zero", "line"]
    assert runs.expanded.dtype == np.int64
    games = hunt.generate(30, size=(6, 9), seed=5, mouse_speed=2)
    for row in rows:
        if (row["size"], row["mouse_speed"], row["search"]) == ("6x9", 2, "line"):
            game = games[row["board"] - 1]
            alone = hunt.solve(game, heuristic=euclid)
            assert (row["outcome"], row["expanded"]) == (alone.winner, alone.expanded)
            assert row["optimal"] == (alone.moves and alone.moves == hunt.solve(game).moves)


def test_compare_counts_runs_that_give_up():
    rows = hunt.compare(["bfs", zero], count=3, seed=1, size=30, node_limit=2)
    assert {row["outcome"] for row in rows} == {"gave_up"}
    with pytest.raises(catmouse.InputError, match="listed twice"):
        hunt.compare([lambda state: 0, lambda state: 1])


def test_a_limit_with_no_plan_is_no_answer(standard):
    with pytest.raises(catmouse.GaveUp) as caught:
        hunt.solve(standard, "bfs", node_limit=3)
    assert (caught.value.resource, caught.value.known["winner"]) == ("nodes", None)
    with pytest.raises(catmouse.GaveUp):
        hunt.audit(zero, standard, node_limit=3)


def test_checks_a_plan_in_any_form(standard, tmp_path):
    best = hunt.solve(standard)
    cells = [cell for (cell,) in best.plan]
    (tmp_path / "plan.txt").write_text("Path: " + " -> ".join(map(str, cells)))
    for plan in [best, best.plan, cells, iter(cells), np.array(cells), tmp_path / "plan.txt"]:
        grade = hunt.check(standard, plan)
        assert (grade.correct, grade.optimal, grade.best, grade.played) == (
            True,
            True,
            (1, 4),
            best.plan,
        )


def test_a_wrong_answer_gets_its_problem_and_its_reading(standard):
    grade = hunt.check(standard, [(5, 4), (5, 5)])
    assert (grade.legal, grade.played) == (False, [((5, 4),)])
    assert grade.problem.startswith("Move 2 is illegal")
    swapped = [(col, row) for ((row, col),) in hunt.solve(standard).plan]
    assert hunt.check(standard, swapped).reading == {"plan_xy": True}
    assert hunt.check(standard, swapped, plan_xy=True).correct
    assert hunt.check(standard, None).correct is False
    assert hunt.check(["C.MF"], None).correct is True
