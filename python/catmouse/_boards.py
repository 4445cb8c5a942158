"""Hands the ways of giving a board to the library's readers."""

import io
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import IO, Any

from . import _native
from ._base import take_limits
from ._errors import InputError, InputWarning


def warn(message: str) -> None:
    """Warns at the line of the user's code that led here."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, InputWarning, stacklevel=level)


def opened(source: str | bytes | os.PathLike[str]) -> tuple[IO[bytes], str]:
    """A stream of the text or of the file, and its name for messages."""
    if isinstance(source, os.PathLike):
        return open(source, "rb"), printable(os.fspath(source))
    return io.BytesIO(source.encode() if isinstance(source, str) else source), ""


def printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def take_reading(keywords: Any) -> dict[str, Any]:
    """Moves the options of reading from a call's `**keywords` to a dict of their own."""
    return {name: keywords.pop(name) for name in _native.reading_options if name in keywords}


def read_drafts(
    source: str | bytes | os.PathLike[str],
    game: str | None,
    options: Mapping[str, Any],
    take: Callable[[_native.Draft], None],
) -> None:
    """The options are those of reading, and the limits."""
    stream, name = opened(source)
    with stream:
        _native.read_boards(stream, name, game, options, warn, take)


def only_draft(
    source: str | bytes | os.PathLike[str], game: str, options: Mapping[str, Any]
) -> _native.Draft:
    drafts: list[_native.Draft] = []

    def take(draft: _native.Draft) -> None:
        if drafts:
            raise InputError(
                f"a second board starts on line {draft.line}; catmouse.read gives them all",
                line=draft.line,
            )
        drafts.append(draft)

    try:
        read_drafts(source, game, options, take)
    except InputError as error:
        if isinstance(source, str) and os.path.isfile(source):
            raise InputError(
                f"a string is a board's text; give a file as Path({source!r})"
            ) from error
        raise
    return drafts[0]


def read_within_limits(board: Any, game: str, keywords: Any) -> tuple[Any, dict[str, Any]]:
    """Takes a call's limits out of its keywords, and reads within them a board that is text."""
    limits = take_limits(keywords)
    if limits and isinstance(board, str | bytes | os.PathLike):
        board = only_draft(board, game, take_reading(keywords) | limits)
        if limits.get("time_limit") is not None:
            limits["_seconds_spent"] = board.reading_seconds
    return board, limits


def source_of(board: Any, game: str, keywords: Any) -> list[str] | _native.Draft | None:
    """A grid or a text as the extension module takes it. Uses up the options of reading."""
    if board is None or isinstance(board, _native.Draft):
        return board
    if isinstance(board, str | bytes | os.PathLike):
        return only_draft(board, game, take_reading(keywords))
    if isinstance(board, Mapping | AbstractSet) or not isinstance(board, Iterable):
        raise TypeError(f"a {game} needs its own Game, rows, text or a Path, not {type(board)}")
    if hasattr(board, "columns"):
        raise TypeError("a DataFrame's header may or may not be a row; give its .to_numpy()")
    rows = [row if isinstance(row, str) else _joined(row) for row in board]
    reading = take_reading(keywords)
    return only_draft("\n".join(rows), game, reading) if reading else rows


def _joined(row: Any) -> str:
    """An empty cell is floor, as it is in a spreadsheet."""
    if isinstance(row, Iterable) and not isinstance(row, Mapping | AbstractSet):
        cells = list(row)
        if all(isinstance(cell, str) and (len(cell) < 2 or len(cells) == 1) for cell in cells):
            return "".join(cell or "." for cell in cells)
    raise TypeError(f"a row must be a string such as 'M.#F', or its letters, not {row!r:.40}")
