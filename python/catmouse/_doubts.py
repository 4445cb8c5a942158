"""Refuses collections that look like adjacency lists, but may well be something else."""

import math
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any

from ._errors import InputError

_JSON_KEYS = {"graph", "grid", "nodes"}

#: So many rows do not look like adjacency lists by chance.
_TELLING_ROWS = 16

#: The names of the columns that hold an edge's ends.
END_NAMES = (("source", "target"), ("from", "to"))


def doubt(what: str, *forms: str) -> InputError:
    choices = " or ".join(f"form={form!r}" for form in forms)
    return InputError(f"{what}; say how to read it with {choices}")


def is_collection(item: object) -> bool:
    return type(item) is list or (isinstance(item, Iterable) and not isinstance(item, str | bytes))


def require_plain_lists(rows: Sequence[Collection[Any]]) -> None:
    """For a list of lists. Tuples are how edges are usually written, so they raise more doubt."""
    _require_no_matrix(rows)
    if len(rows[0]) in (2, 3) and _is_table(rows) and not _only_lists_fit(rows):
        raise doubt(f"each row has {len(rows[0])} items, so it may be an edge", "edges", "lists")
    if all(map(_starts_with, rows, range(len(rows)))) and max(map(len, rows)) > 1:
        raise doubt("each row starts with its own number, which as a neighbour is a loop", "lists")


def require_plain_dict(lists: Mapping[Hashable, Collection[Any]]) -> None:
    """For a dict of each vertex's neighbours, some of which need not be keys."""
    named = set().union(*lists.values())
    strangers = named - lists.keys()
    if named == strangers and any(lists.keys() >= set(ends) for ends in END_NAMES):
        raise doubt("the dict may hold the columns of an edge list", "edges", "lists")
    _require_no_matrix(list(lists.values()))
    if not any(issubclass(kind, tuple) for kind in set(map(type, lists))):
        if pair := next((to for to in strangers if isinstance(to, tuple)), None):
            raise doubt(f"the neighbour {pair!r:.40} may be a vertex with a weight", "lists")
    elif named == strangers and all(map(_is_edge_with_data, lists.items())):
        raise doubt("the dict's keys may be edges", "edges", "lists")


def require_no_json(board: Mapping[Any, Any]) -> None:
    """As adjacency lists, such a key would be among the neighbours too."""
    for key in _JSON_KEYS & board.keys():
        if not any(is_collection(ends) and key in list(ends) for ends in board.values()):
            raise InputError(
                f"a dict with the key {key!r} may be the JSON form; give json.dumps() of it, "
                "or form='lists' if that is a vertex"
            )


def _require_no_matrix(rows: Sequence[Collection[Any]]) -> None:
    for row in rows:
        if type(row) is not list and isinstance(row, Mapping) and _may_mark_no_edge(row.values()):
            raise doubt("a neighbour's value, such as 0, may stand for no edge", "matrix", "lists")
    if len(rows) < 2 or not _is_table(rows) or isinstance(rows[0], Mapping):
        return
    if len(rows[0]) > 3 and (len(rows[0]) == len(rows) or _has_repeats(rows[0])):
        raise doubt("rows of one length may be a matrix", "matrix", "lists")
    if len(rows[0]) == len(rows) and all(_is_number(item) for row in rows for item in row):
        raise doubt("a square of numbers may be a matrix", "matrix", "edges", "lists")


def _only_lists_fit(rows: Sequence[Collection[Any]]) -> bool:
    """Whether rows of two or three make a graph so neatly that they are not its edges by chance."""
    has_loops = False
    for vertex, row in enumerate(rows[:_TELLING_ROWS]):
        for to in row:
            if not hasattr(to, "__index__") or not 0 <= to < len(rows) or vertex not in rows[to]:
                return False
        if _has_repeats(row):
            return False
        has_loops = has_loops or vertex in row
    hints = [isinstance(rows[0], tuple), has_loops, len(rows[0]) == 2]
    return sum(hints) < 2


def _is_table(rows: Sequence[Collection[Any]]) -> bool:
    return len(set(map(len, rows))) == 1


def _is_number(item: object) -> bool:
    return hasattr(item, "__float__") and not is_collection(item)


def _has_repeats(row: Collection[Any]) -> bool:
    return len(set(row)) < len(row)


def _starts_with(row: Collection[Any], number: int) -> bool:
    return isinstance(row, Sequence) and len(row) > 0 and _is_number(row[0]) and row[0] == number


def _may_mark_no_edge(values: Collection[Any]) -> bool:
    numbers = [value for value in values if _is_number(value)]
    has_gaps = bool(numbers) and any(value is None for value in values)
    return has_gaps or any(value == 0 or not math.isfinite(value) for value in numbers)


def _is_edge_with_data(item: tuple[Hashable, object]) -> bool:
    edge, data = item
    return isinstance(edge, tuple) and len(edge) in (2, 3) and isinstance(data, Mapping)
