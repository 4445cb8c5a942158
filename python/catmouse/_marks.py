"""Marks for searches that are functions. The judging is the command's own."""

import json
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from . import _native
from ._base import as_keywords, short_repr
from ._errors import InputError
from ._native import State


class Sample(NamedTuple):
    """The mean needs one game, and the sample standard deviation two."""

    games: int
    mean: float | None
    deviation: float | None


@dataclass(frozen=True)
class SearchMarks:
    """How one search did. `correct` and `genuine` count boards, and each earns a point."""

    boards: int
    correct: int
    genuine: int
    #: Where it first goes wrong, and the question that shows it.
    problem: str | None
    question: dict[str, Any] | None
    #: The length of each trace, and of each plan that wins.
    nodes: Sample
    moves: Sample
    #: For A*, the estimates that are too high. They cost no point.
    overestimates: int | None = None


@dataclass(frozen=True, repr=False)
class Marks:
    """Its str() is the command's table, with each search's problem."""

    #: The percentage of the points.
    score: float
    #: The fewest changes of settings under which every answer that was given earns both points.
    reading: dict[str, object] | None
    searches: dict[str, SearchMarks]
    summary: str = field(compare=False)

    def __str__(self) -> str:
        return self.summary

    def __repr__(self) -> str:
        return short_repr("hunt.Marks", {"score": self.score, "reading": self.reading})


def grade(
    searches: Mapping[str, Callable[[State], object]] | Callable[[dict[str, Any]], object],
    starts: list[State],
    asked: Iterable[str] | None,
    any_reading: bool,
    keywords: Mapping[str, object],
) -> Marks:
    def ask(start: State, line: str) -> tuple[str | None, str | None]:
        question = json.loads(line)
        try:
            if callable(searches):
                return json.dumps(searches(question), default=_plain), None
            return json.dumps(searches[question["search"]](start), default=_plain), None
        except (Exception, SystemExit) as error:
            return None, _describe_crash(error)

    names = _names(searches, asked)
    line, text = _native.grade(ask, "It", names, starts, any_reading, keywords)
    got = json.loads(line)
    return Marks(
        score=float(got["score"]),
        reading=got["reading"] and as_keywords(got["reading"]),
        searches={name: _search_marks(fields) for name, fields in got["searches"].items()},
        summary=text.rstrip(),
    )


def _names(searches: object, asked: Iterable[str] | None) -> list[str]:
    """The searches to ask for, of which none stands for the command's default."""
    if isinstance(searches, Mapping) and all(map(callable, searches.values())):
        if asked is not None:
            raise TypeError("search goes with one function; a dict's keys are its searches")
        asked = searches
    elif not callable(searches):
        raise TypeError(f"searches must be a function, or a dict of them, not {searches!r:.40}")
    if asked is None:
        return []
    names = [asked] if isinstance(asked, str) else [str(name) for name in asked]
    if not names:
        raise InputError("there are no searches to mark")
    return names


def _plain(value: Any) -> object:
    """An array, an iterator or a NumPy number, as JSON can write it."""
    if isinstance(value, State):
        raise TypeError("an answer gives each state as (move, row, col), and not as a State")
    return list(value) if isinstance(value, Iterable) else float(value)


def _describe_crash(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = "" if place.filename == __file__ else f", at line {place.lineno} in {place.name}"
    return f"The function raised {error!r:.200}{where}."


def _search_marks(fields: dict[str, Any]) -> SearchMarks:
    nodes, moves = Sample(**fields.pop("nodes")), Sample(**fields.pop("moves"))
    return SearchMarks(nodes=nodes, moves=moves, **fields)
