"""Reads the games of a file."""

import os
from pathlib import Path
from typing import Any, Literal, TypeAlias, overload

from . import _native, duel, hunt, pursuit
from ._boards import read_drafts, take_reading
from ._errors import InputError

_File: TypeAlias = str | os.PathLike[str] | None
_Text: TypeAlias = str | bytes | None
_AnyGame: TypeAlias = duel.Game | hunt.Game | pursuit.Game

_GAMES: dict[str, Any] = {"duel": duel.Game, "hunt": hunt.Game, "pursuit": pursuit.Game}


@overload
def read(
    file: _File = None, *, text: _Text = None, game: Literal["duel"], **keywords: Any
) -> list[duel.Game]: ...


@overload
def read(
    file: _File = None, *, text: _Text = None, game: Literal["hunt"], **keywords: Any
) -> list[hunt.Game]: ...


@overload
def read(
    file: _File = None, *, text: _Text = None, game: Literal["pursuit"], **keywords: Any
) -> list[pursuit.Game]: ...


@overload
def read(
    file: _File = None, *, text: _Text = None, game: None = None, **keywords: Any
) -> list[_AnyGame]: ...


def read(
    file: _File = None,
    *,
    text: _Text = None,
    game: str | None = None,
    **keywords: Any,
) -> list[Any]:
    """The games of a file, or of `text`, in any input form.

    Each board is the game that its settings and pieces show it to be, unless `game` names one.
    Other keywords are those of that game's Game: `form`, `header`, `symbols`, `wall` and `floor`
    say how to read, and the rest are laid over every board. The first bad board raises InputError.
    """
    source = text if file is None else Path(file)
    if not isinstance(source, Path | str | bytes) or (file is not None and text is not None):
        raise TypeError("give either a file's name or text=")
    if game is not None and game not in _GAMES:
        raise InputError(f"game must be 'duel', 'hunt' or 'pursuit', not {game!r}")
    reading = take_reading(keywords)
    games: list[_AnyGame] = []

    def take(draft: _native.Draft) -> None:
        games.append(_GAMES[game or draft.evident_game(keywords)](draft, **keywords))

    read_drafts(source, game, reading, take)
    return games
