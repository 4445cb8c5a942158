"""starter.py with its blanks filled in, for full marks."""

import heapq
import json
import math
import sys
from collections import deque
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


def plan_to(state: State, parents: dict[State, State]) -> list[Cell]:
    cells = []
    while state in parents:
        cells.append(state[1:])
        state = parents[state]
    return cells[::-1]


def blind_search(hunt: Hunt, take: Callable[[deque[State]], State], limit: float) -> Plan:
    """Finds a plan of at most `limit` moves. `take` picks the next state from those that wait."""
    parents: dict[State, State] = {}
    waiting = deque([hunt.start])
    while waiting:
        state = take(waiting)
        for successor in hunt.expand(state):
            if successor in parents:
                continue
            parents[successor] = state
            if hunt.is_capture(successor):
                return plan_to(successor, parents)
            if successor[0] < limit:
                waiting.append(successor)
    return None


def bfs(hunt: Hunt) -> Plan:
    return blind_search(hunt, deque.popleft, math.inf)


def dfs(hunt: Hunt) -> Plan:
    return blind_search(hunt, deque.pop, math.inf)


def iddfs(hunt: Hunt) -> Plan:
    for limit in range(1, len(hunt.route)):
        if plan := blind_search(hunt, deque.pop, limit):
            return plan
    return None


def a_star(hunt: Hunt, heuristic: Heuristic) -> Plan:
    # Every path to a state has the same length, so none is ever reached again more cheaply.
    parents: dict[State, State] = {}
    h = hunt.estimate(hunt.start, heuristic)
    waiting = [(h, h, hunt.start)]
    while waiting:
        state = heapq.heappop(waiting)[-1]
        if hunt.is_capture(state):
            return plan_to(state, parents)
        for successor in hunt.expand(state):
            if successor not in parents:
                parents[successor] = state
                h = hunt.estimate(successor, heuristic)
                if h < math.inf:
                    heapq.heappush(waiting, (successor[0] + h, h, successor))
    return None


def king_steps(state: State, cell: Cell) -> int:
    return max(abs(state[1] - cell[0]), abs(state[2] - cell[1]))


def first_heuristic(hunt: Hunt, state: State) -> float:
    """In a move the cat closes the gap by at most 2 steps of a king, and the mouse by 1."""
    return king_steps(state, hunt.route[state[0]]) / 3


def second_heuristic(hunt: Hunt, state: State) -> float:
    """The first move on which the mouse is near enough, and on a cell of the colour that the cat
    will then be on. A knight changes colour with each leap."""
    for moves, cell in enumerate(hunt.route[state[0] + 1 :], start=1):
        same_colour = (state[1] + state[2] + moves + sum(cell)) % 2 == 0
        # A cat with no leap stays where it is.
        if cell == state[1:] or (same_colour and king_steps(state, cell) <= 2 * moves):
            return moves
    return math.inf


def mean_heuristic(hunt: Hunt, state: State) -> float:
    return (first_heuristic(hunt, state) + second_heuristic(hunt, state)) / 2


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
