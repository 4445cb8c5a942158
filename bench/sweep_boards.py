"""The sweep's random boards, and the input forms that it writes them in."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

#: As the JSON input form has it.
Board = dict[str, Any]


@dataclass(frozen=True)
class Form:
    name: str
    write: Callable[[Board], str]
    #: The flags that place the pieces, if the form cannot.
    pieces: Callable[[int], str] = lambda side: ""
    flags: str = ""
    fills_a_file: bool = False


@dataclass(frozen=True, eq=False)
class Kind:
    """`draw` makes a board with side * side places."""

    game: str
    name: str
    draw: Callable[[Random, int], Board]
    forms: list[Form]
    longest_side: int = 4096


def rows_with(cells: list[str], side: int) -> list[str]:
    return ["".join(cells[start : start + side]) for start in range(0, len(cells), side)]


def places(side: int, pieces: str) -> list[tuple[str, int, int]]:
    """The same on every board of a size, so that flags can place them on a file of maps."""
    near, far = side // 4, 3 * side // 4
    return [(piece, *cell) for piece, cell in zip(pieces, [(near, near), (far, far), (near, far)])]


def walled(draw: Random, side: int, pieces: str) -> list[str]:
    cells = draw.choices(".#", [4, 1], k=side * side)
    for piece, row, col in places(side, pieces):
        cells[row * side + col] = piece
    return rows_with(cells, side)


def draw_duel(draw: Random, side: int) -> Board:
    jumps = {"catJump": draw.randint(1, 8), "mouseJump": draw.randint(1, 8)}
    return {"grid": walled(draw, side, "MCF"), **jumps}


def draw_hunt(draw: Random, side: int) -> Board:
    cells = ["."] * (side * side)
    for piece, index in zip("CCMMMFFFF", draw.sample(range(len(cells)), 9)):
        cells[index] = piece
    return {"grid": rows_with(cells, side)}


def draw_pursuit(draw: Random, side: int) -> Board:
    return {"grid": walled(draw, side, "MCC")}


def draw_graph(draw: Random, side: int) -> Board:
    """A tree and a quarter as many edges again."""
    count = side * side
    edges = [(vertex, draw.randrange(vertex)) for vertex in range(1, count)]
    lists: list[set[int]] = [set() for _ in range(count)]
    for first, second in [*edges, *(draw.sample(range(count), 2) for _ in range(count // 4))]:
        lists[first].add(second)
        lists[second].add(first)
    return {"graph": [sorted(others) for others in lists], "mouse": 1, "cats": [2]}


def settings(board: Board, pattern: str) -> str:
    return "".join(pattern.format(*item) for item in board.items() if item[0] != "grid")


def as_json(board: Board) -> str:
    return json.dumps(board) + "\n"


def as_text(board: Board, separator: str = "") -> str:
    rows = map(separator.join, board["grid"]) if separator else board["grid"]
    return settings(board, "{}: {}\n") + "\n".join(rows) + "\n\n"


def as_paste(board: Board) -> str:
    return f"Input: grid = {json.dumps(board['grid'])}{settings(board, ', {} = {}')}\n\n"


def as_map(board: Board) -> str:
    rows = "\n".join(board["grid"]).translate(str.maketrans("#MCF", "@..."))
    size = "height {0}\nwidth {0}".format(len(board["grid"]))
    return settings(board, "{}: {}\n") + f"type octile\n{size}\nmap\n{rows}\n\n"


def map_form(pieces: str) -> Form:
    names = {"M": "mouse", "C": "cat", "F": "food"}
    return Form(
        "map",
        as_map,
        lambda side: " ".join(f"--{names[p]} {row},{col}" for p, row, col in places(side, pieces)),
    )


def edges_of(board: Board) -> list[tuple[int, int]]:
    return [(low, high) for high, lows in enumerate(board["graph"]) for low in lows if low < high]


def as_node_links(board: Board) -> str:
    nodes = [{"id": vertex} for vertex in range(len(board["graph"]))]
    links = [{"source": low, "target": high} for low, high in edges_of(board)]
    return as_json({"nodes": nodes, "links": links, "mouse": 1, "cats": [2]})


def as_graph6(board: Board) -> str:
    count = len(board["graph"])
    digits = bytearray((count * (count - 1) // 2 + 5) // 6)
    for low, high in edges_of(board):
        digit, bit = divmod(high * (high - 1) // 2 + low, 6)
        digits[digit] |= 32 >> bit
    size = bytes([count] if count < 63 else [63, count >> 12, count >> 6 & 63, count & 63])
    return (size + digits).translate(bytes(range(63, 127)) * 4).decode() + "\n"


def as_dimacs(board: Board) -> str:
    lines = [f"e {low + 1} {high + 1}\n" for low, high in edges_of(board)]
    return f"p edge {len(board['graph'])} {len(lines)}\n" + "".join(lines)


def as_edges(board: Board) -> str:
    return "source,target\n" + "".join(f"{low},{high}\n" for low, high in edges_of(board))


def as_lists(board: Board) -> str:
    rows = (" ".join(map(str, [at, *others])) for at, others in enumerate(board["graph"]))
    return "\n".join(rows) + "\n\n"


def on_vertices(mouse: int, cat: int) -> Callable[[int], str]:
    return lambda side: f"--mouse {mouse} --cat {cat}"


JSON = Form("JSON", as_json)
GRID_FORMS = [
    JSON,
    Form("board text", as_text),
    Form("spreadsheet", lambda board: as_text(board, ",")),
    Form("paste", as_paste),
]
GRAPH_FORMS = [
    JSON,
    Form("node-link JSON", as_node_links),
    Form("graph6", as_graph6, on_vertices(1, 2)),
    Form("lists", as_lists, on_vertices(1, 2), "--form lists"),
    Form("edge list", as_edges, on_vertices(1, 2), fills_a_file=True),
    Form("DIMACS", as_dimacs, on_vertices(2, 3), fills_a_file=True),
]
KINDS = [
    Kind("duel", "grids", draw_duel, [*GRID_FORMS, map_form("MCF")]),
    Kind("hunt", "grids", draw_hunt, GRID_FORMS),
    Kind("pursuit", "grids", draw_pursuit, [*GRID_FORMS, map_form("MCC")]),
    # A line of graph6 grows as the square of the vertices.
    Kind("pursuit", "graphs", draw_graph, GRAPH_FORMS, longest_side=80),
]
