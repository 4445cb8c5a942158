"""Writes proofs, and checks them with the rules and no solver."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _native, duel, pursuit
from ._types import Limits

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Verdict:
    """What `verify` found. It is true when the proof is valid, and its str() is a sentence."""

    file: str
    valid: bool
    #: As the proof's first line has it.
    claim: dict[str, Any]
    #: The first position that lacks a legal move, or a line of play that breaks the claim.
    problem: str | None
    positions: int
    summary: str = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.summary


def prove(
    game: duel.Game | pursuit.Game, file: str | os.PathLike[str], **limits: Unpack[Limits]
) -> None:
    """Saves the proof of a game's forced result, or of the number of a board with no pieces.

    The file is left as it was unless the whole proof can be written.
    """
    if not isinstance(game, duel.Game | pursuit.Game):
        raise TypeError(f"game must be a duel.Game or a pursuit.Game, not {type(game).__name__}")
    with _draft_of(Path(file)) as draft:
        if isinstance(game, duel.Game):
            _native.prove_duel(game._native, os.fsencode(draft), limits)
        else:
            _native.prove_pursuit(game._native.draft(), not game.cats, os.fsencode(draft), limits)


def verify(file: str | os.PathLike[str], **limits: Unpack[Limits]) -> Verdict:
    """Checks a proof. Raises InputError for a file that is no proof."""
    claim, problem, positions, summary = _native.verify(os.fsencode(file), limits)
    return Verdict(os.fspath(file), problem is None, json.loads(claim), problem, positions, summary)


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """A file that takes the path's place once it is whole. A device or a pipe is its own draft."""
    if path.exists() and not path.is_file():
        yield path
        return
    target = path.resolve()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        yield draft
        draft.replace(target)
