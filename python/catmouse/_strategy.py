"""What the duel's and the pursuit's explanations share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ._types import Side

MoveT = TypeVar("MoveT")


class Worst(NamedTuple):
    """The worst that the winner can come to. `turns` counts from the start."""

    winner: Literal["mouse", "cat", "standoff"]
    turns: int | None


@dataclass(frozen=True)
class Step(Generic[MoveT]):
    """One of the winner's moves, and the replies that it answers. Steps count from 1."""

    step: int
    parent: int | None
    turn: int
    replies: list[MoveT]
    #: None where the mouse is caught at once.
    answer: MoveT | None
    outcome: Worst
    sequel: Literal["steps", "ending", "turn-limit", "shown", "cut"]
    shown_in: list[int]
    says: str


@dataclass(frozen=True, repr=False, kw_only=True)
class Strategy(Generic[MoveT]):
    """The answers of `side`, for `depth` of its moves. `text` is the tree for people."""

    side: Side
    depth: int
    complete: bool
    steps: list[Step[MoveT]]
    text: str


def strategy_fields(
    got: Mapping[str, Any], text: str, move: Callable[[Any], Any]
) -> dict[str, Any]:
    """A Strategy's fields, from a result's JSON."""
    steps = [
        Step(
            step=step["step"],
            parent=step["parent"],
            turn=step["turn"],
            replies=[move(reply) for reply in step["replies"]],
            answer=step["answer"] and move(step["answer"]),
            outcome=Worst(**step["outcome"]),
            sequel=step["sequel"],
            shown_in=step["shown_in"],
            says=step["says"],
        )
        for step in got["steps"]
    ]
    plain = {name: got[name] for name in ("side", "depth", "complete")}
    return {**plain, "steps": steps, "text": text}
