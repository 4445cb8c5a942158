"""Seeded games written in every input form, for the tests that hold each face to "obey or refuse".

Nothing here calls catmouse: a case carries the game that its writer meant.
"""

import itertools
import json
import random
import re
from dataclasses import dataclass, field

YES_NO = [True, False]
SHAPES = ["king", "knight", "jump:1", "jump:2", "leaps:-2,1/1,0"]
SETTINGS = {
    "duel": {
        "cat-jump": [1, 2, 3],
        "mouse-jump": [1, 2, 3],
        "turn-limit": [3, 40, "none"],
        "to-move": ["mouse", "cat"],
    },
    "hunt": {
        "mouse-speed": [1, 2],
        "cheese-ties": ["south-east", "first"],
        "mouse-target": ["nearest", "keep"],
        "mouse-step": ["diagonal", "bearing"],
        "after-meal": ["run", "stop"],
        "capture": ["end", "either"],
        "caught-on-cheese": ["saved", "eaten"],
        "cat-pass": YES_NO,
        "cat-moves": SHAPES,
    },
    "pursuit": {
        "cat-moves": SHAPES,
        "mouse-moves": SHAPES,
        "cat-pass": YES_NO,
        "mouse-pass": YES_NO,
        "lazy": YES_NO,
        "cat-on-food": ["wins", "barred", "allowed"],
        "to-move": ["mouse", "cat"],
        "directed": [False],
    },
}
ROWS = {
    "duel": ["####F", "#C...", "M...."],
    "hunt": ["M...F", ".....", "C...F"],
    "pursuit": ["M..#", ".#..", "C..F"],
}


@dataclass
class Case:
    form: str
    text: str
    game: str = "pursuit"
    #: What the writer meant, by the settings' flags. None if the text has to be refused.
    settings: dict | None = field(default_factory=dict)
    #: Whether the docs promise this form, so that refusing it is wrong too.
    promised: bool = True
    #: The flags that say how to read it, such as {"form": "edges"}.
    reading: dict = field(default_factory=dict)

    @property
    def is_json(self):
        return self.form.startswith("JSON")

    @property
    def is_leetcode_913(self):
        return self.form.endswith(("bare lists", "pasted lists"))


def camel(name):
    return re.sub("-(.)", lambda hyphen: hyphen[1].upper(), name)


def snake(name):
    return name.replace("-", "_")


def word(value):
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def _lines(stated, sign=": "):
    return "".join(f"{name}{sign}{word(value)}\n" for name, value in stated.items())


def _grid_forms(rows, stated):
    """Each form's name, its text, and whether it is promised."""
    board, quoted = "\n".join(rows) + "\n", json.dumps(rows)
    code = [f"{name} = {json.dumps(value)}" for name, value in stated.items()]
    python = [f"{name}={value!r}" for name, value in stated.items()]
    numbers = {name: int(v) if isinstance(v, bool) else v for name, v in stated.items()}
    sheet = "".join(",".join(row) + "\n" for row in rows)
    yield "text above", _lines(stated) + board, True
    yield "text below", board + _lines(stated, " = "), True
    yield "text in a fence", f"```\n{_lines(stated)}{board}```\n", True
    yield "text under a title", f"My first level\n{_lines(stated)}{board}", True
    yield "text with no sign", _lines(stated, " ") + board, False
    yield "text on one line", ", ".join(code) + "\n" + board, False
    yield "spreadsheet", _lines(stated) + sheet, True
    yield "spreadsheet with a column of values", _lines(stated, ",") + sheet, False
    yield "paste before", ", ".join([*code, f"grid = {quoted}"]) + "\n", True
    yield "paste after", "Input: " + ", ".join([f"grid = {quoted}", *code]) + "\n", True
    yield "paste on lines", "\n".join([f"grid = {quoted}", *code]) + "\n", True
    yield "paste of a call", f"solve({', '.join([repr(rows), *python])})\n", True
    yield "paste of a dict", repr({"grid": rows, **stated}) + "\n", False
    yield "paste under text", _lines(stated) + quoted + "\n", False
    yield "JSON", json.dumps({"grid": rows, **stated}), True
    yield "JSON in an array", json.dumps([{**stated, "grid": rows}], indent=2), True
    yield "JSON with numbers", json.dumps({"grid": rows, **numbers}), False
    yield "JSON nested", json.dumps({"grid": rows, "settings": stated}), False
    yield "text above JSON", _lines(stated) + json.dumps({"grid": rows}), False
    yield "text below JSON", json.dumps({"grid": rows}) + "\n" + _lines(stated), False


def setting_cases(seed):
    """Each setting of each game, with a few others, in every form; and faults to refuse."""
    draw = random.Random(seed)
    for game, table in SETTINGS.items():
        foreign = {n: v for other in SETTINGS.values() for n, v in other.items() if n not in table}
        for name in table:
            names = {name, *draw.sample(list(table), 2), *(n for n in table if n.endswith("jump"))}
            meant = {each: draw.choice(table[each]) for each in sorted(names)}
            spell = draw.choice([camel, snake, lambda each: snake(each).upper()])
            other = draw.choice(list(foreign))
            fault = draw.choice([{name: "sometimes"}, {name: -1}, {other: foreign[other][0]}])
            for stated, settings in (meant, meant), (meant | fault, None):
                spelt = {spell(each): value for each, value in stated.items()}
                for form, text, promised in _grid_forms(ROWS[game], spelt):
                    yield Case(form, text, game, settings, promised)


def _graph6(count, edges):
    bits = [int((low, high) in edges) for high in range(count) for low in range(high)]
    bits += [0] * (-len(bits) % 6)
    digits = [int("".join(map(str, bits[at : at + 6])), 2) for at in range(0, len(bits), 6)]
    return "".join(chr(63 + digit) for digit in [count, *digits]) + "\n"


def _graph_forms(count, edges):
    """Each form's name, its text, and the flags that it is read with."""
    vertices = range(count)
    lists = [[b for b in vertices if (min(a, b), max(a, b)) in edges] for a in vertices]
    lone = [f"v{a}\n" for a in vertices if not lists[a]]
    named = {f"v{a}": [f"v{b}" for b in lists[a]] for a in vertices}
    nodes = [{"id": name} for name in named]
    links = [{"source": f"v{a}", "target": f"v{b}"} for a, b in edges]

    def pairs(pattern, first=0):
        return "".join(pattern.format(a + first, b + first) + "\n" for a, b in edges)

    yield "bare lists", f"{lists}\n", {}
    yield "pasted lists", f"Input: graph = {lists}\nOutput: 0\n", {}
    yield "JSON", json.dumps({"graph": lists}), {}
    yield "JSON with names", json.dumps({"graph": named}), {}
    yield "JSON node-link", json.dumps({"nodes": nodes, "links": links}), {}
    yield "graph6", _graph6(count, edges), {}
    yield "DIMACS", f"c drawn\np edge {count} {len(edges)}\n" + pairs("e {} {}", 1), {}
    yield "PACE", f"p tw {count} {len(edges)}\n" + pairs("{} {}", 1), {}
    banner = "%%MatrixMarket matrix coordinate pattern symmetric\n"
    yield "Matrix Market", f"{banner}{count} {count} {len(edges)}\n" + pairs("{1} {0}", 1), {}
    yield "edges with a header", "Source,Target\n" + pairs("v{},v{}") + "".join(lone), {}
    yield "edges", pairs("v{} v{}") + "".join(lone), {"form": "edges", "header": "no"}
    rows = [f"{name}: {' '.join(others)}\n" for name, others in named.items()]
    yield "lists", "".join(rows), {"form": "lists"}
    matrix = [" ".join(str(int(b in lists[a])) for b in vertices) + "\n" for a in vertices]
    yield "matrix", "".join(matrix), {"form": "matrix"}


def plain_number(count, edges):
    """The cop number, straight from the rules."""
    near = [{a} | {b for edge in edges if a in edge for b in edge} for a in range(count)]
    for cats in itertools.count(1):
        placements = list(itertools.combinations_with_replacement(range(count), cats))
        moves = {
            at: {tuple(sorted(to)) for to in itertools.product(*(near[cat] for cat in at))}
            for at in placements
        }
        # With the cats to move: where the mouse is lost, for each placement.
        lost = {at: set(at) for at in placements}
        while True:
            cornered = {
                at: set(at) | {m for m in range(count) if near[m] <= lost[at]} for at in placements
            }
            grown = {at: set().union(*(cornered[to] for to in moves[at])) for at in placements}
            if grown == lost:
                break
            lost = grown
        if any(len(places) == count for places in lost.values()):
            return cats


def graph_cases(seed, graphs):
    """Each graph's number, and the graph in every form."""
    draw = random.Random(seed)
    for _ in range(graphs):
        count = draw.randint(4, 7)
        pairs = list(itertools.combinations(range(count), 2))
        edges = sorted(draw.sample(pairs, draw.randint(count - 1, count + 2)))
        forms = _graph_forms(count, edges)
        yield plain_number(count, edges), [Case(f, text, reading=flags) for f, text, flags in forms]


def graph_setting_cases():
    """A ring with a rule written beside it, in every form of graph."""
    stated = {"lazy": True}
    for form, text, reading in _graph_forms(4, [(0, 1), (0, 3), (1, 2), (2, 3)]):
        for place, whole in ("above", _lines(stated) + text), (
            "below",
            f"{text}\n{_lines(stated)}",
        ):
            # In a file of lists, that line is a vertex and its neighbour.
            if form != "lists":
                yield Case(f"text {place} {form}", whole, "pursuit", stated, False, reading)
