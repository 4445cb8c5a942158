"""Numbers the vertices of Python's graphs for the library, and gives their labels back."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from os import PathLike
from typing import Any, Protocol, TypeAlias

from . import _native
from ._boards import printable, source_of
from ._doubts import (
    END_NAMES,
    doubt,
    is_collection,
    require_no_json,
    require_plain_dict,
    require_plain_lists,
)
from ._errors import InputError


class NetworkGraph(Protocol):
    """As much of a NetworkX graph as is needed."""

    @property
    def adj(self) -> Mapping[Any, Iterable[Any]]: ...

    def is_directed(self) -> bool: ...


#: Besides a NetworkX graph: adjacency lists, edges or a matrix, in any container.
GraphLike: TypeAlias = NetworkGraph | Iterable[Any]


class Labels:
    """Each vertex's label, by its number. With none, a place is its own label."""

    def __init__(self, labels: Iterable[Hashable] = ()) -> None:
        self._labels = tuple(labels)
        self._numbers = {label: number for number, label in enumerate(self._labels)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Labels) and self._labels == other._labels

    def __hash__(self) -> int:
        return len(self._labels)

    def places(self, numbers: Iterable[Any]) -> tuple[Hashable, ...]:
        if self._labels:
            return tuple(self._labels[number] for number in numbers)
        return tuple(tuple(place) if isinstance(place, list) else place for place in numbers)

    def numbers(self, places: Iterable[Hashable], what: str) -> Iterable[Any]:
        if not self._labels:
            return places
        if isinstance(places, str) or not isinstance(places, Iterable):
            raise TypeError(f"{what} must be a list of vertices, such as [{places!r:.40}]")
        return [self._number(place) for place in places]

    def numbered(self, keywords: Mapping[str, Any]) -> dict[str, Any]:
        """A game's keywords, with the pieces' places as numbers."""
        numbered = dict(keywords)
        if self._labels and keywords.get("mouse") is not None:
            numbered["mouse"] = self._number(keywords["mouse"])
        for name in ("cats", "food"):
            if keywords.get(name) is not None:
                numbered[name] = self.numbers(keywords[name], name)
        return numbered

    def names(self) -> list[str]:
        """A different text for each vertex, for messages and pictures."""
        for spell in (str, repr):
            names = [printable(spell(label)) for label in self._labels]
            if len(set(names)) == len(names):
                return names
        return [f"{name} #{number}" for number, name in enumerate(names)]

    def _number(self, label: Hashable) -> int:
        if label not in self._numbers:
            raise InputError(f"the graph has no vertex {label!r:.40}")
        return self._numbers[label]


_Labelled: TypeAlias = tuple[_native.Draft, Labels]


def labelled_source(board: Any, keywords: Any) -> tuple[list[str] | _native.Draft | None, Labels]:
    """A graph, a grid or a text as the extension module takes it."""
    if isinstance(board, str | bytes | PathLike):
        board = source_of(board, "pursuit", keywords)
    form = keywords.pop("form", None)
    if hasattr(board, "adj") and hasattr(board, "is_directed"):
        refuse_form(form)
        return _labelled(board.adj, board.is_directed())
    if type(board).__module__ == "networkx.classes.reportviews":
        raise InputError(f"a {type(board).__name__} is only part of a graph; give the graph itself")
    if is_collection(board):
        return _without_form(board, keywords) if form is None else _in_form(board, form)
    refuse_form(form)
    source = source_of(board, "pursuit", keywords)
    return source, Labels(source.names if isinstance(source, _native.Draft) else ())


def refuse_form(form: str | None) -> None:
    if form is not None:
        raise TypeError("form is only for text, a Path, or a collection such as a list")


def _in_form(board: Any, form: str) -> _Labelled:
    readers = {"lists": _from_lists, "edges": _from_edges, "matrix": _from_matrix}
    if form not in readers:
        raise InputError(f"a collection's form is 'lists', 'edges' or 'matrix', not {form!r:.40}")
    return readers[form](board)


def _without_form(board: Any, keywords: Any) -> tuple[list[str] | _native.Draft | None, Labels]:
    """A collection with no form is a grid or adjacency lists, if it can be nothing else."""
    if _is_sparse(board) or _is_frame(board):
        raise doubt(f"a {type(board).__name__} may be a matrix, or hold edges", "matrix", "edges")
    if isinstance(board, AbstractSet):
        raise doubt("a set has no order, so it is neither rows nor adjacency lists", "edges")
    if hasattr(board, "items"):
        require_no_json(dict(board.items()))
        lists = _neighbours_by_key(board)
        require_plain_dict(lists)
        return _labelled(lists, False)
    rows = _rows(board)
    if _is_grid(rows):
        return source_of(rows, "pursuit", keywords), Labels()
    if rows and all(map(is_collection, rows)):
        require_plain_lists(rows)
    return _from_lists(rows)


def _from_lists(board: Any) -> _Labelled:
    if _is_sparse(board) or _is_frame(board) or isinstance(board, AbstractSet):
        raise TypeError(f"adjacency lists must be a list or a dict, not a {type(board).__name__}")
    if hasattr(board, "items"):
        return _labelled(_neighbours_by_key(board), False)
    return _native.Draft.of_graph(list(board), [], False), Labels()


def _from_edges(board: Any) -> _Labelled:
    lists: dict[Hashable, list[Hashable]] = {}
    for edge in _edges(board):
        if not is_collection(edge) or isinstance(edge, Mapping) or len(edge) < 2:
            raise TypeError(f"an edge must be a pair of vertices such as (0, 1), not {edge!r:.40}")
        start, end, *_ = edge
        if start != start or end != end or start is None or end is None:
            raise InputError(f"the edge {edge!r:.40} lacks an end")
        lists.setdefault(start, []).append(end)
        lists.setdefault(end, [])
    return _labelled(lists, None)


def _edges(board: Any) -> list[Any]:
    if _is_sparse(board):
        raise TypeError("a sparse matrix is not a list of edges; give form='matrix'")
    if not hasattr(board, "keys"):
        return _rows(board)
    columns = list(board.keys())
    named = [ends for ends in END_NAMES if set(ends) <= set(columns)]
    if not named and not _is_frame(board):
        return columns
    if not named and len(columns) != 2:
        raise InputError("name the columns of the edges' ends 'source' and 'target'")
    return list(zip(*(board[name] for name in (named[0] if named else columns)), strict=True))


def _from_matrix(board: Any) -> _Labelled:
    if _is_sparse(board):
        _require_square(board.shape[0], board.shape[1:])
        cells = board.tocsr().tocoo()
        rows: dict[Any, Any] = {row: {} for row in range(board.shape[0])}
        for row, col, value in zip(*map(_rows, (cells.row, cells.col, cells.data)), strict=True):
            rows[row][col] = value
    else:
        rows = _dense_rows(board)
    for vertex, row in rows.items():
        for to, value in row.items():
            if to not in rows:
                raise InputError(f"the matrix has a column {to!r:.40}, but no row of that name")
            if is_collection(value) or value not in (0, 1):
                raise InputError(
                    f"a matrix has only 0 and 1, but there is {value!r:.40} at {vertex},{to}; "
                    "if those are weights, give matrix != 0"
                )
    return _labelled({at: [to for to in row if row[to]] for at, row in rows.items()}, False)


def _dense_rows(board: Any) -> dict[Any, Mapping[Any, Any]]:
    if isinstance(board, AbstractSet):
        raise TypeError("a set has no order, so it is not a matrix")
    if _is_frame(board):
        _require_square(len(board), [len(set(board.columns))])
        board = board.to_dict("index")
    by_label = dict(board.items() if hasattr(board, "items") else enumerate(_rows(board)))
    labels, rows = list(by_label), _rows(by_label.values())
    _require_square(len(rows), [len(row) for row in rows if not isinstance(row, Mapping)])
    return {
        label: row if isinstance(row, Mapping) else dict(zip(labels, row, strict=True))
        for label, row in zip(labels, rows, strict=True)
    }


def _require_square(rows: int, widths: Iterable[int]) -> None:
    for width in widths:
        if width != rows:
            raise InputError(f"a matrix must be square, but this one is {rows} by {width}")


def _is_sparse(board: object) -> bool:
    return hasattr(board, "tocoo")


def _is_frame(board: object) -> bool:
    return hasattr(board, "columns")


def _is_grid(rows: Sequence[Any]) -> bool:
    """Pairs of letters may be a narrow grid's cells, or else edges."""
    if not rows or not (isinstance(rows[0], str) or _starts_with_text(rows[0])):
        return False
    if not all(is_collection(row) and len(row) in (2, 3) for row in rows):
        return True
    return all(cell in ("", *".#MCF") for row in rows for cell in row)


def _starts_with_text(row: object) -> bool:
    return isinstance(row, Sequence) and bool(row) and isinstance(row[0], str)


def _rows(board: Any) -> list[Any]:
    """In Python's own types, which can be read twice. An array's rows become tuples."""
    if hasattr(board, "tolist"):
        return [tuple(row) if isinstance(row, list) else row for row in board.tolist()]
    return [_held(row) for row in board]


def _held(row: Any) -> Any:
    if type(row) is list:
        return row
    if hasattr(row, "tolist"):
        plain = row.tolist()
        return tuple(plain) if isinstance(plain, list) else plain
    return list(row) if is_collection(row) and not isinstance(row, Collection) else row


def _neighbours_by_key(board: Any) -> dict[Hashable, Collection[Hashable]]:
    lists = {vertex: _held(ends) for vertex, ends in board.items()}
    for vertex, ends in lists.items():
        if type(ends) is list:
            continue
        if not isinstance(ends, Collection) or _is_one_vertex(ends, lists):
            raise TypeError(f"{vertex!r:.40} must have a list of neighbours, not {ends!r:.40}")
    return lists


def _is_one_vertex(ends: Collection[Any], vertices: Collection[Hashable]) -> bool:
    """A string or a tuple may be a vertex's label, and not a run of labels."""
    if isinstance(ends, str):
        return len(ends) > 1 and (ends in vertices or any(to not in vertices for to in ends))
    return isinstance(ends, tuple) and ends in vertices and any(to not in vertices for to in ends)


def _labelled(adjacency: Mapping[Hashable, Iterable[Hashable]], directed: bool | None) -> _Labelled:
    """With None for `directed`, that setting says whether the edges go both ways."""
    numbers = {label: number for number, label in enumerate(adjacency)}
    # A vertex with no way out may be named only as a neighbour.
    lists = [[numbers.setdefault(to, len(numbers)) for to in ends] for ends in adjacency.values()]
    lists += [[] for _ in range(len(numbers) - len(lists))]
    labels = Labels(numbers)
    return _native.Draft.of_graph(lists, labels.names(), directed), labels
