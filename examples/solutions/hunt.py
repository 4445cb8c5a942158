"""A shortest plan for one cat and one mouse, for: catmouse hunt test -- python3 hunt.py"""

import json
import sys

Cell = tuple[int, int]
LEAPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def leaps(cat: Cell, size: Cell) -> list[Cell]:
    cells = [(cat[0] + down, cat[1] + right) for down, right in LEAPS]
    return [(row, col) for row, col in cells if 0 <= row < size[0] and 0 <= col < size[1]] or [cat]


def step(mouse: Cell, cheeses: list[Cell]) -> Cell:
    def preference(cheese: Cell) -> tuple[int, ...]:
        row, col = cheese
        return (row - mouse[0]) ** 2 + (col - mouse[1]) ** 2, -row - col, -row

    row, col = min(cheeses, key=preference)
    return mouse[0] + max(-1, min(1, row - mouse[0])), mouse[1] + max(-1, min(1, col - mouse[1]))


def plan(size: Cell, cat: Cell, mouse: Cell, cheeses: list[Cell]) -> list[Cell] | None:
    # The mouse ignores the cat, so one way to each cell that the cat can be on by now is enough.
    ways: dict[Cell, list[Cell]] = {cat: []}
    while cheeses:
        ways = {to: [*way, to] for cell, way in ways.items() for to in leaps(cell, size)}
        mouse = step(mouse, cheeses)
        if mouse in ways:
            return ways[mouse]
        cheeses = [cheese for cheese in cheeses if cheese != mouse]
    return None


for line in sys.stdin:
    board = json.loads(line)
    cats, mice, food = ([(r, c) for r, c in board[key]] for key in ("cats", "mice", "cheeses"))
    found = plan(board["size"], cats[0], mice[0], food)
    print("none" if found is None else json.dumps(found), flush=True)
