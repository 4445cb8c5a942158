"""The pursuit: cats chase a mouse over a graph or a grid, and both sides play perfectly.

A place is a cell of a grid, or a vertex by the label that it was given with. Each function that
takes a game also takes whatever `Game` does, with the same keywords.
"""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypedDict

from . import _native
from ._base import BaseGame, Result, fields_of, seed_or_drawn
from ._boards import read_within_limits
from ._graphs import GraphLike, Labels, labelled_source, refuse_form
from ._strategy import Strategy, strategy_fields
from ._types import BoardLike, Limits, Reading, ShapeLike, Side, SizeLike

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

Place: TypeAlias = Hashable
Outcome: TypeAlias = Literal["mouse", "cat", "standoff"]
_Board: TypeAlias = "Game | GraphLike | BoardLike | None"


class Settings(TypedDict, total=False):
    """The pursuit's settings. Only a grid has shapes of moves, and only a graph is directed."""

    cat_moves: ShapeLike
    mouse_moves: ShapeLike
    cat_pass: bool
    mouse_pass: bool
    lazy: bool
    cat_on_food: Literal["wins", "barred", "allowed"]
    to_move: Side
    directed: bool


class _Bare(Settings, Reading, total=False):
    size: SizeLike
    form: str | None
    header: bool | None


class _Layout(_Bare, total=False):
    mouse: Place
    cats: Iterable[Place]
    food: Iterable[Place]


class _BareCall(_Bare, Limits, total=False):
    pass


class _StreamCall(Settings, Limits, total=False):
    pass


class _Call(_Layout, Limits, total=False):
    pass


class _Recipe(Settings, total=False):
    size: SizeLike
    walls: float
    cats: int
    foods: int


class Game(BaseGame):
    """A pursuit, at its start or in the middle.

    The board is a NetworkX graph, adjacency lists, a dict of them, a list of rows, text in any
    input form such as graph6, a Path, or another Game; or `size` makes an empty grid. `mouse`,
    `cats` and `food` place the pieces. With no piece at all it is a bare board, which has a number.

    `form` is "edges" or "matrix" for a graph given so, or "lists" for adjacency lists that could be
    taken for either. For text it is any of the command line's forms.
    """

    __slots__ = ("_labels", "_native")

    def __init__(self, board: _Board = None, **keywords: Unpack[_Layout]) -> None:
        source, self._labels = _source(board, keywords)
        self._native = _native.make_pursuit(source, self._labels.numbered(keywords), False)

    @property
    def size(self) -> tuple[int, int] | None:
        """A grid's (rows, cols), or None for a graph."""
        return self._native.size

    @property
    def grid(self) -> list[str] | None:
        """A grid's rows, with "#" for a wall and "." for floor, and no pieces."""
        return self._native.board if self.size else None

    @property
    def graph(self) -> dict[Place, tuple[Place, ...]] | None:
        """Where each of a graph's vertices leads, as `networkx.Graph` and `DiGraph` take it."""
        if self.size:
            return None
        lists = self._native.board
        vertices = self._labels.places(range(len(lists)))
        return dict(zip(vertices, map(self._labels.places, lists), strict=True))

    @property
    def mouse(self) -> Place | None:
        """None on a bare board."""
        return next(iter(self._labels.places(self._native.mice)), None)

    @property
    def cats(self) -> tuple[Place, ...]:
        return self._labels.places(self._native.cats)

    @property
    def food(self) -> tuple[Place, ...]:
        return self._labels.places(self._native.food)

    @property
    def to_move(self) -> Side:
        return self._native.to_move

    @property
    def settings(self) -> Settings:
        """Every setting, by its keyword."""
        return self._native.settings

    @property
    def winner(self) -> Side | None:
        """Who has won, if the game has ended."""
        return self._native.winner

    def legal_moves(self) -> list[tuple[Place, ...]]:
        """Each move of the side to move, as the places of all its pieces afterwards."""
        return [self._labels.places(move) for move in self._native.legal_moves()]

    def after(self, move: Iterable[Place]) -> Game:
        """The game after the side to move puts its pieces on those places."""
        return _wrap(self._native.after(self._labels.numbers(move, "a move")), self._labels)

    def to_text(self) -> str:
        """A grid as board text, or a graph as `to_json` has it."""
        return self._native.to_text()

    def to_json(self) -> str:
        """As a line of the JSON input form, in which a graph's labels are text."""
        return self._native.to_json()

    def to_link(self, *, unsolved: bool = False) -> str:
        """As a link to the workbench. One that is `unsolved` opens to be played, with no hints."""
        return self._native.describe("link", {"unsolved": unsolved})[1].rstrip()

    def to_svg(self) -> str:
        """The board as an SVG document. Raises InputError for a graph too large to make out."""
        return self._native.to_svg([], "")

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self._native.can_draw else None

    def _key(self) -> object:
        return self._native, self._labels

    def _shown(self) -> Mapping[str, object]:
        board = {"size": self.size} if self.size else {"vertices": self._native.vertices}
        pieces = {"mouse": self.mouse, "cats": self.cats} if self.cats else {}
        return {
            **board,
            **pieces,
            **({"food": self.food} if self.food else {}),
            **self._native.stated,
        }

    def __reduce__(self) -> tuple[Any, ...]:
        native = self._native
        pieces = {"mouse": next(iter(native.mice), None), "cats": native.cats, "food": native.food}
        return _restore, (native.board, native.names, pieces | native.stated, self._labels)


class Move(NamedTuple):
    """One turn. `to` has the places of all that side's pieces."""

    by: Side
    to: tuple[Place, ...]


class MoveValue(NamedTuple):
    """`turns` counts from before the move, and is None for a standoff."""

    to: tuple[Place, ...]
    winner: Outcome
    turns: int | None


@dataclass(frozen=True, repr=False)
class _GameResult(Result):
    game: Game

    @property
    def settings(self) -> Settings:
        return self.game.settings

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self.game._native.can_draw else None


@dataclass(frozen=True, repr=False)
class Solution(_GameResult):
    """`turns` and `line` are None for a standoff."""

    _SHOWN = ("winner", "turns")

    winner: Outcome
    turns: int | None
    line: list[Move] | None

    def to_svg(self) -> str:
        moves = [self.game._labels.numbers(move.to, "a move") for move in self.line or []]
        return self.game._native.to_svg(moves, self.summary)


@dataclass(frozen=True, repr=False)
class Analysis(Solution):
    """A solution, with the value of every legal move, best first."""

    legal_moves: list[MoveValue]


class Why(NamedTuple):
    """How each side of a number was proved, in a sentence."""

    lower: str
    upper: str


@dataclass(frozen=True, repr=False)
class Explanation(_GameResult, Strategy[tuple[Place, ...]]):
    """The winner's answer to every defence, or in a standoff the mouse's."""

    _SHOWN = ("winner", "turns", "depth")

    winner: Outcome
    turns: int | None

    def to_svg(self) -> str:
        return self.game._native.to_svg([], self.summary)


@dataclass(frozen=True, repr=False)
class Number(_GameResult):
    """`rounds` and `start`, the cats' best places, are None unless the mouse is caught."""

    _SHOWN = ("number", "cats", "caught", "rounds", "start")

    #: The cop number, unless a count of `cats` was asked about.
    number: int | None
    cats: int | None
    caught: bool
    rounds: int | None
    start: tuple[Place, ...] | None
    #: None if a count of `cats` was asked about.
    why: Why | None = field(default=None, compare=False)

    def to_svg(self) -> str:
        cats = self.game._labels.numbers(self.start or (), "start")
        return self.game._native.cats_svg(cats, self.summary)


def leetcode_913(lists: Sequence[Iterable[int]]) -> Game:
    """That problem: the mouse on vertex 1, a cat on 2, and food on 0 that is barred to the cat."""
    return Game(
        lists,
        form="lists" if isinstance(lists, list | tuple) else None,
        mouse=1,
        cats=[2],
        food=[0],
        cat_pass=False,
        mouse_pass=False,
        cat_on_food="barred",
    )


def winner(game: _Board = None, **keywords: Unpack[_Call]) -> Outcome:
    """Only the verdict, which takes less work than `solve`."""
    played, limits = _game_and_limits(game, keywords)
    return played._native.find_winner(limits)


def solve(game: _Board = None, **keywords: Unpack[_Call]) -> Solution:
    """Who wins, in how many turns, and how."""
    played, limits = _game_and_limits(game, keywords)
    line, summary = played._native.ask("solve", limits)
    got = fields_of(line, "winner")
    return Solution(
        played, got["winner"], got["turns"], _line(played, got["line"]), summary=summary
    )


def analyse(game: _Board = None, **keywords: Unpack[_Call]) -> Analysis:
    """The value of the position and of every legal move."""
    played, limits = _game_and_limits(game, keywords)
    line, summary = played._native.ask("analyse", limits)
    got = fields_of(line, "winner")
    return Analysis(
        game=played,
        winner=got["winner"],
        turns=got["turns"],
        line=_line(played, got["line"]),
        legal_moves=[
            MoveValue(played._labels.places(move["to"]), move["winner"], move["turns"])
            for move in got["legal_moves"]
        ],
        summary=summary,
    )


analyze = analyse


def explain(
    game: _Board = None, *, depth: int | None = None, **keywords: Unpack[_Call]
) -> Explanation:
    """The winner's strategy for `depth` of its moves, or by default as many as fit a screen."""
    played, limits = _game_and_limits(game, keywords)
    (line, summary), text = played._native.describe("explain", limits | {"depth": depth})
    got = fields_of(line, "steps")
    numbers = {name: number for number, name in enumerate(played._native.names)}

    def places(move: list[Any]) -> tuple[Place, ...]:
        return played._labels.places([numbers[name] for name in move] if numbers else move)

    fields = strategy_fields(got, text, places)
    return Explanation(played, got["winner"], got["turns"], summary=summary, **fields)


def number(board: _Board = None, cats: int | None = None, **keywords: Unpack[_BareCall]) -> Number:
    """The fewest cats that can force a capture, and their quickest; or that of so many `cats`.

    The cats choose their starts, the mouse then chooses its own, and the cats move first. Pieces
    and food on the board play no part. At a limit, GaveUp's `known` has `more_than`, `at_most` and
    `why`, and `number` if only the rounds were out of reach.
    """
    bare, limits = _bare_and_limits(board, keywords)
    line, summary = bare._native.ask("number", limits | {"cats": cats})
    got = fields_of(line, "start")
    return Number(
        game=bare,
        number=got.get("number"),
        cats=got.get("cats"),
        caught=got["caught"],
        rounds=got["rounds"],
        start=got["start"] and bare._labels.places(got["start"]),
        why=Why(**got["why"]) if "why" in got else None,
        summary=summary,
    )


def cop_number(board: _Board = None, **keywords: Unpack[_BareCall]) -> int:
    """Only the number, which takes less work than `number`."""
    bare, limits = _rules_and_limits(board, keywords)
    return bare._native.cop_number(limits)


def cop_numbers(
    lines: Iterable[str | bytes] | str | bytes | os.PathLike[str], **keywords: Unpack[_StreamCall]
) -> NDArray[np.int32]:
    """The number of each line of graph6, sparse6 or digraph6, at the command line's speed.

    The lines may be a list, an open file, one text or a Path. The first bad one raises InputError.
    """
    if isinstance(lines, os.PathLike):
        lines = Path(lines).read_bytes()
    return _native.cop_numbers(lines, keywords)


def can_catch(board: _Board, cats: int, **keywords: Unpack[_BareCall]) -> bool:
    """Only whether so many cats can force a capture, which takes less work than `number`."""
    bare, limits = _rules_and_limits(board, keywords)
    return bare._native.can_catch(cats, limits)


def generate(count: int = 1, *, seed: int | None = None, **keywords: Unpack[_Recipe]) -> list[Game]:
    """Random grids: by default 7x7, with `walls` of 0.2, 2 `cats` and 0 `foods`."""
    games = _native.generate_pursuits(count, seed_or_drawn(seed), keywords)
    return [_wrap(game, Labels()) for game in games]


def _wrap(native: _native.Pursuit, labels: Labels) -> Game:
    game = Game.__new__(Game)
    game._native, game._labels = native, labels
    return game


def _restore(board: Any, names: list[str], keywords: dict[str, Any], labels: Labels) -> Game:
    source = board if isinstance(board[0], str) else _native.Draft.of_graph(board, names, False)
    return _wrap(_native.make_pursuit(source, keywords, False), labels)


def _source(board: Any, keywords: Any) -> tuple[list[str] | _native.Draft | None, Labels]:
    """Takes the options of reading out of the keywords."""
    if not isinstance(board, Game):
        return labelled_source(board, keywords)
    refuse_form(keywords.pop("form", None))
    return board._native.draft(), board._labels


def _game_and_limits(game: Any, keywords: Any) -> tuple[Game, dict[str, Any]]:
    game, limits = read_within_limits(game, "pursuit", keywords)
    return game if isinstance(game, Game) and not keywords else Game(game, **keywords), limits


def _bare_and_limits(board: Any, keywords: Any) -> tuple[Game, dict[str, Any]]:
    board, limits = read_within_limits(board, "pursuit", keywords)
    source, labels = _source(board, keywords)
    return _wrap(_native.make_pursuit(source, keywords, True), labels), limits


def _rules_and_limits(board: Any, keywords: Any) -> tuple[Game, dict[str, Any]]:
    """As `_bare_and_limits`, but a ready game keeps its pieces: taking them off is slow."""
    if isinstance(board, Game) and not keywords:
        return board, {}
    return _bare_and_limits(board, keywords)


def _line(game: Game, moves: Sequence[Mapping[str, Any]] | None) -> list[Move] | None:
    return None if moves is None else [Move(m["by"], game._labels.places(m["to"])) for m in moves]
