"""What every game and every result can do: describe, draw and compare itself."""

import json
import re
import reprlib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, SupportsIndex, cast

from . import _native
from ._errors import GaveUp
from ._types import Cell, SearchLimits

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = 4


def short_repr(name: str, fields: Mapping[str, object]) -> str:
    return f"{name}({', '.join(f'{key}={_SHORT.repr(value)}' for key, value in fields.items())})"


def _name_of(value: object) -> str:
    return f"{type(value).__module__.rpartition('.')[2]}.{type(value).__name__}"


class BaseGame(ABC):
    """A game never changes, so it can be a key, and threads can share it."""

    __slots__ = ()

    @abstractmethod
    def to_svg(self) -> str:
        """The board as an SVG document."""

    @abstractmethod
    def _key(self) -> object:
        """What tells it from the other games of its type."""

    @abstractmethod
    def _shown(self) -> Mapping[str, object]:
        """The fields of its repr."""

    def _repr_svg_(self) -> str | None:
        return self.to_svg()

    def __repr__(self) -> str:
        return short_repr(_name_of(self), self._shown())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseGame) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        # The first two protocols cannot find slots by themselves, but can store what this gives.
        return super().__reduce_ex__(2)


@dataclass(frozen=True, repr=False, eq=False)
class Result(ABC):
    """`summary`, which is also the result's str(), is the answer in a sentence."""

    #: The fields of its repr, unless they are None.
    _SHOWN: ClassVar[tuple[str, ...]] = ()

    summary: str = field(kw_only=True, compare=False)

    @abstractmethod
    def to_svg(self) -> str:
        """The result as an SVG document."""

    def _repr_svg_(self) -> str | None:
        return self.to_svg()

    def __str__(self) -> str:
        return self.summary

    def __repr__(self) -> str:
        fields = {name: getattr(self, name) for name in self._SHOWN}
        return short_repr(_name_of(self), {k: v for k, v in fields.items() if v is not None})


def take_limits(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """Moves the limits from a call's `**keywords` to a dict of their own."""
    rest = cast("dict[str, Any]", keywords)
    return {name: rest.pop(name) for name in SearchLimits.__annotations__ if name in rest}


def fields_of(line: str, answer: str) -> dict[str, Any]:
    """The fields of a result's JSON. Raises GaveUp if a limit left that one without a value."""
    fields: dict[str, Any] = json.loads(line)
    if "gave_up" in fields and fields.get(answer) is None:
        raise GaveUp(fields["message"], fields["gave_up"], fields)
    return fields


def as_keywords(settings: Mapping[str, object]) -> dict[str, object]:
    """Settings as JSON spells them, by their keywords."""
    return {re.sub("([A-Z])", r"_\1", key).lower(): value for key, value in settings.items()}


def cell(pair: list[int]) -> Cell:
    return pair[0], pair[1]


def seed_or_drawn(seed: int | None) -> int:
    return _native.draw_seed() if seed is None else seed
