"""The extension module. Only `State` is for users, as `catmouse.hunt.State`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import IO, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import duel, hunt, pursuit
from ._types import Cell, Side, SizeLike

_Keywords: TypeAlias = Mapping[str, object]
_Source: TypeAlias = list[str] | Draft | None
_Warn: TypeAlias = Callable[[str], None]
# A result as its line of JSON, and as a sentence.
_Report: TypeAlias = tuple[str, str]

version: str
searches: tuple[str, ...]
reading_options: tuple[str, ...]

def draw_seed() -> int: ...

class Draft:
    @staticmethod
    def of_graph(lists: list[Any], names: list[str], directed: bool | None, /) -> Draft: ...
    @property
    def line(self) -> int: ...
    @property
    def reading_seconds(self) -> float: ...
    @property
    def names(self) -> list[str]: ...
    def evident_game(self, keywords: _Keywords, /) -> str: ...

def read_boards(
    stream: IO[bytes],
    file: str,
    game: str | None,
    keywords: _Keywords,
    warn: _Warn,
    take: Callable[[Draft], None],
) -> None: ...

class Duel:
    size: tuple[int, int]
    grid: list[str]
    mouse: Cell
    cat: Cell
    food: Cell
    to_move: Side
    winner: Side | None
    settings: duel.Settings
    stated: dict[str, Any]
    def draft(self) -> Draft: ...
    def legal_moves(self) -> list[Cell]: ...
    def after(self, to: Cell) -> Duel: ...
    def to_text(self) -> str: ...
    def to_json(self) -> str: ...
    def to_svg(self, stops: list[Cell], caption: str, /) -> str: ...
    def wins_svg(self, wins: list[int], caption: str, /) -> str: ...
    def mouse_wins(self) -> bool: ...
    def ask(self, question: str, keywords: _Keywords, /) -> _Report: ...
    def survey(
        self, limits: _Keywords, /
    ) -> tuple[_Report, NDArray[np.uint32], NDArray[np.float64]]: ...
    def table(self, limits: _Keywords, /) -> tuple[NDArray[np.int32], NDArray[np.int32]]: ...

def make_duel(source: _Source, keywords: _Keywords) -> Duel: ...
def make_arena(source: _Source, keywords: _Keywords) -> Duel: ...
def mouse_wins(source: _Source, keywords: _Keywords) -> bool: ...
def generate_duels(count: int, seed: int, keywords: _Keywords, /) -> list[Duel]: ...
def longest_duel(seed: int, keywords: _Keywords, /) -> Duel: ...

class State:
    """A hunt between two moves. It never changes, so it can be a key, and ordered in a heap."""

    def __init__(
        self,
        size: SizeLike,
        cats: Iterable[Cell],
        mice: Iterable[Cell | None],
        cheeses: Iterable[Cell],
        targets: Iterable[Cell | None] | None = None,
        **settings: Unpack[hunt.Settings],
    ) -> None: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def cats(self) -> tuple[Cell, ...]: ...
    @property
    def mice(self) -> tuple[Cell, ...]:
        """The cells of the mice that are still free."""

    @property
    def all_mice(self) -> tuple[Cell | None, ...]:
        """Every mouse's cell, or None for one that has been caught."""

    @property
    def cheeses(self) -> tuple[Cell, ...]: ...
    @property
    def targets(self) -> tuple[Cell | None, ...]:
        """Under mouse_target="keep", the cheese that each of `all_mice` is making for."""

    @property
    def mouse_speed(self) -> int: ...
    @property
    def settings(self) -> hunt.Settings: ...
    @property
    def winner(self) -> Side | None:
        """Who has won, if the game has ended."""

    @property
    def _stated(self) -> dict[str, Any]: ...
    def legal_moves(self) -> list[hunt.Move]:
        """Every move, as a tuple with a cell for each cat."""

    def cat_moves(self, cat: int) -> list[Cell]:
        """Where the cat with that index, from 0, may go."""

    def after(self, move: Iterable[Cell]) -> State:
        """The state after the cats go to these cells and the mice reply."""

    def forecast(self, moves: int | None = None) -> list[tuple[Cell, ...]]:
        """The free mice's cells after each coming move, if none is caught."""

    def to_svg(self) -> str: ...
    def __lt__(self, other: State, /) -> bool: ...
    def __le__(self, other: State, /) -> bool: ...
    def __gt__(self, other: State, /) -> bool: ...
    def __ge__(self, other: State, /) -> bool: ...

def make_hunt(source: _Source, keywords: _Keywords) -> State: ...
def hunt_draft(start: State, /) -> Draft: ...
def hunt_text(start: State, /) -> str: ...
def hunt_json(start: State, /) -> str: ...
def chase_svg(start: State, plan: list[hunt.Move], mice_win: bool, caption: str, /) -> str: ...
def ask_hunt(start: State, question: str, keywords: _Keywords, /) -> _Report: ...
def solve_with_heuristic(
    start: State, heuristic: hunt.Heuristic, keywords: _Keywords, /
) -> _Report: ...
def audit(
    heuristic: hunt.Heuristic, starts: list[State], most_listed: int, limits: _Keywords, /
) -> tuple[
    int,
    tuple[int, Sequence[tuple[State, float, int]]],
    tuple[int, Sequence[tuple[State, float, State, float]]],
    tuple[int, Sequence[tuple[State, Sequence[hunt.Move], int, int]]],
]: ...
def grade(
    ask: Callable[[State, str], tuple[str | None, str | None]],
    name: str,
    searches: list[str],
    starts: list[State],
    any_reading: bool,
    keywords: _Keywords,
    /,
) -> _Report: ...
def check_plan(
    start: State, plan: IO[bytes], file: str, warn: _Warn, keywords: _Keywords, /
) -> tuple[str, Sequence[hunt.Move]]: ...
def generate_hunts(count: int, seed: int, keywords: _Keywords, /) -> list[State]: ...
def compare(
    searches: list[tuple[str, hunt.Heuristic | None]],
    own: list[tuple[str, Callable[[State], tuple[object, int] | None]]],
    count: int,
    seed: int,
    tree: bool,
    keywords: _Keywords,
    /,
) -> list[dict[str, Any]]: ...

class Pursuit:
    # A grid's rows, or a graph's adjacency lists.
    board: list[Any]
    names: list[str]
    size: tuple[int, int] | None
    vertices: int
    mice: tuple[Any, ...]
    cats: tuple[Any, ...]
    food: tuple[Any, ...]
    to_move: Side
    winner: Side | None
    settings: pursuit.Settings
    stated: dict[str, Any]
    can_draw: bool
    def draft(self) -> Draft: ...
    def legal_moves(self) -> list[tuple[Any, ...]]: ...
    def after(self, move: Iterable[Any]) -> Pursuit: ...
    def to_text(self) -> str: ...
    def to_json(self) -> str: ...
    def to_svg(self, moves: list[Iterable[Any]], caption: str, /) -> str: ...
    def cats_svg(self, cats: Iterable[Any], caption: str, /) -> str: ...
    def find_winner(self, limits: _Keywords, /) -> pursuit.Outcome: ...
    def ask(self, question: str, keywords: _Keywords, /) -> _Report: ...
    def cop_number(self, limits: _Keywords, /) -> int: ...
    def can_catch(self, cats: int, limits: _Keywords, /) -> bool: ...

def make_pursuit(source: _Source, keywords: _Keywords, bare: bool) -> Pursuit: ...
def generate_pursuits(count: int, seed: int, keywords: _Keywords, /) -> list[Pursuit]: ...
