"""Numbers the vertices of Python's graphs for the library, and gives their labels back."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from . import _native
from ._boards import printable, source_of
from ._errors import InputError


class NetworkGraph(Protocol):
    """As much of a NetworkX graph as is needed."""

    @property
    def adj(self) -> Mapping[Any, Iterable[Any]]: ...

    def is_directed(self) -> bool: ...


GraphLike: TypeAlias = NetworkGraph | Mapping[Any, Iterable[Any]] | Sequence[Iterable[int]]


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


def labelled_source(board: Any) -> tuple[list[str] | _native.Draft | None, Labels]:
    """A graph, a grid or a text as the extension module takes it."""
    if hasattr(board, "adj") and hasattr(board, "is_directed"):
        return _labelled_graph(board.adj, board.is_directed())
    if isinstance(board, Mapping):
        return _labelled_graph(board, False)
    if isinstance(board, Iterable) and not isinstance(board, str | bytes | set | frozenset):
        board = [list(item) if _is_collection(item) else item for item in board]
        if not any(isinstance(item, str) or _starts_with_text(item) for item in board):
            return _native.Draft.of_graph(board, [], False), Labels()
    source = source_of(board, "pursuit")
    return source, Labels(source.names if isinstance(source, _native.Draft) else ())


def _is_collection(item: object) -> bool:
    return isinstance(item, Iterable) and not isinstance(item, str | bytes)


def _starts_with_text(item: object) -> bool:
    return isinstance(item, list) and bool(item) and isinstance(item[0], str)


def _labelled_graph(
    adjacency: Mapping[Hashable, Iterable[Hashable]], directed: bool
) -> tuple[_native.Draft, Labels]:
    numbers = {label: number for number, label in enumerate(adjacency)}
    # A vertex with no way out may be named only as a neighbour.
    lists = [[numbers.setdefault(to, len(numbers)) for to in ends] for ends in adjacency.values()]
    lists += [[] for _ in range(len(numbers) - len(lists))]
    labels = Labels(numbers)
    return _native.Draft.of_graph(lists, labels.names(), directed), labels
