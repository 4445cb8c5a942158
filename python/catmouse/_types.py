"""The types that the three games share."""

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypeAlias, TypedDict

Cell: TypeAlias = tuple[int, int]
Side: TypeAlias = Literal["mouse", "cat"]
Resource: TypeAlias = Literal["time", "memory", "nodes"]

#: (rows, cols), "12x30", or the side of a square.
SizeLike: TypeAlias = Sequence[int] | str | int
#: "knight", "king", "jump:2", "leaps:-2,1/1,0", or a list of (row, col) offsets.
ShapeLike: TypeAlias = str | Sequence[Cell]
#: Rows such as ["M.C", "..F"], text in any input form, or the Path of a file that has such text.
BoardLike: TypeAlias = Sequence[Sequence[str]] | str | bytes | PathLike[str]


class Reading(TypedDict, total=False):
    """The characters of rows that use others, as the command line's flags take them."""

    symbols: str | None
    wall: str | None
    floor: str | None


class Limits(TypedDict, total=False):
    """What one call may spend: seconds, bytes or a size such as "500M", and threads."""

    time_limit: float | None
    memory_limit: int | str | None
    threads: int | None


class SearchLimits(Limits, total=False):
    """The same, and the nodes that a search may expand."""

    node_limit: int | None
