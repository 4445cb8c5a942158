"""The assignment of README.md. Fill in each function that raises NotImplementedError.

A search returns the cat's cell after each move, or None if no plan wins. Get successors from
hunt.expand, and estimates from hunt.estimate, and the record that is marked keeps itself.
"""

import json
import sys
from collections.abc import Callable
from typing import Any

Cell = tuple[int, int]
# (move, row, col): the cat's cell after so many moves.
State = tuple[int, int, int]
Plan = list[Cell] | None

LEAPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def mouse_route(mouse: Cell, cheeses: list[Cell]) -> list[Cell]:
    """The mouse's cell after 0, 1, 2... moves, up to the one on which it eats the last cheese."""
    route = [mouse]
    while cheeses:
        row, col = route[-1]
        to_row, to_col = min(
            cheeses, key=lambda at: ((at[0] - row) ** 2 + (at[1] - col) ** 2, -sum(at), -at[0])
        )
        route.append((row + (to_row > row) - (to_row < row), col + (to_col > col) - (to_col < col)))
        cheeses = [cheese for cheese in cheeses if cheese != route[-1]]
    return route


class Hunt:
    """One board, and the record of a search on it."""

    def __init__(self, question: dict[str, Any]) -> None:
        self.rows, self.cols = question["size"]
        (cat,), (mouse,) = question["cats"], question["mice"]
        self.start: State = (0, cat[0], cat[1])
        self.route = mouse_route((mouse[0], mouse[1]), [(r, c) for r, c in question["cheeses"]])
        self.trace: list[State] = []
        self.estimates: dict[State, float] = {}

    def is_capture(self, state: State) -> bool:
        return state[1:] == self.route[state[0]]

    def expand(self, state: State) -> list[State]:
        """Records an open state in the trace, and gives its successors that are not lost."""
        self.trace.append(state)
        move, row, col = state
        cells = [(row + down, col + across) for down, across in LEAPS]
        cells = [(r, c) for r, c in cells if 0 <= r < self.rows and 0 <= c < self.cols]
        successors = [(move + 1, r, c) for r, c in cells or [(row, col)]]
        is_last_move = move + 1 == len(self.route) - 1
        return [each for each in successors if self.is_capture(each) or not is_last_move]

    def estimate(self, state: State, heuristic: "Heuristic") -> float:
        """Records the heuristic's estimate for a state, and gives it. A capture's is 0."""
        if self.is_capture(state):
            return 0
        self.estimates[state] = heuristic(self, state)
        return self.estimates[state]


Heuristic = Callable[[Hunt, State], float]


def bfs(hunt: Hunt) -> Plan:
    raise NotImplementedError("write bfs")


def dfs(hunt: Hunt) -> Plan:
    raise NotImplementedError("write dfs")


def iddfs(hunt: Hunt) -> Plan:
    raise NotImplementedError("write iddfs")


def a_star(hunt: Hunt, heuristic: Heuristic) -> Plan:
    raise NotImplementedError("write a_star")


def first_heuristic(hunt: Hunt, state: State) -> float:
    raise NotImplementedError("write first_heuristic")


def second_heuristic(hunt: Hunt, state: State) -> float:
    raise NotImplementedError("write second_heuristic")


def mean_heuristic(hunt: Hunt, state: State) -> float:
    raise NotImplementedError("write mean_heuristic")


SEARCHES: dict[str, Callable[[Hunt], Plan]] = {
    "bfs": bfs,
    "dfs": dfs,
    "iddfs": iddfs,
    "astar:1": lambda hunt: a_star(hunt, first_heuristic),
    "astar:2": lambda hunt: a_star(hunt, second_heuristic),
    "astar:mean": lambda hunt: a_star(hunt, mean_heuristic),
}


def answer(question: dict[str, Any]) -> dict[str, Any]:
    hunt = Hunt(question)
    plan = SEARCHES[question["search"]](hunt)
    estimates = [(*state, h) for state, h in hunt.estimates.items()]
    return {"plan": plan, "trace": hunt.trace, "estimates": estimates}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
